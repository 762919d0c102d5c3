"""The lab's answers and objections in a player's words."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine import odds
from games.engine.axes import Axes
from games.engine.chart import Chart
from games.engine.errors import EngineError
from games.engine.geometry import Cell
from games.engine.odds import errors as causes
from games.play.wording import SPACINGS, explain
from games.review.lab.marking import CrookedShipError, SurplusWreckError

# Each is filled in with the facts that its error carries.
_TROUBLES = {
    CrookedShipError: gettext_lazy("A ship’s two ends must be in one row or one column."),
    SurplusWreckError: gettext_lazy("The fleet has no ship of length %(length)d left to sink."),
    odds.DoubleMarkError: gettext_lazy("%(cell)s has two marks."),
    odds.ShipNumberError: gettext_lazy("Ship %(number)d is sunk already, or not in the fleet."),
    odds.WreckLengthError: gettext_lazy("Ship %(number)d has length %(expected)d, not %(given)d."),
    odds.WrecksTooCloseError: gettext_lazy(
        "The sunk ships at %(cell)s and %(other)s are too close for “%(spacing)s”."
    ),
    causes.CornerContactError: gettext_lazy(
        "Two ships would touch at a corner, at %(cell)s and %(other)s. “%(spacing)s” forbids that."
    ),
    causes.SideContactError: gettext_lazy(
        "Two ships would touch along a side at %(cell)s. “%(spacing)s” forbids that."
    ),
    causes.SpacingError: gettext_lazy(
        "To agree with these marks, ships would have to be closer than “%(spacing)s” allows."
    ),
    causes.LongLineError: gettext_lazy(
        "The line of hits from %(cell)s is longer than any ship afloat, and ships may not touch."
    ),
    causes.TooManyHitsError: gettext_lazy("There are more hits than the ships afloat have cells."),
    causes.ScatteredHitsError: gettext_lazy(
        "The hits on ship %(number)d do not lie on one ship of length %(length)d."
    ),
    causes.WholeShipError: gettext_lazy(
        "The ship at %(ends)s is hit in every cell, so it must be marked as sunk."
    ),
    odds.UnexplainedHitError: gettext_lazy("No ship afloat can lie on the hit at %(cell)s."),
    odds.NoPlaceError: gettext_lazy("These marks leave no place for a ship of length %(length)d."),
    odds.NoLayoutError: gettext_lazy(
        "Each ship fits on its own, but no layout of them all agrees with these marks."
    ),
}


def explain_trouble(error: EngineError, chart: Chart, axes: Axes) -> str:
    cells = {name: axes.name(one) for name, one in vars(error).items() if isinstance(one, Cell)}
    facts = {**vars(error), **cells, "spacing": SPACINGS[chart.rules.spacing]}
    match error:
        case odds.NoLayoutError(proven=False):
            return _("No layout was found that agrees with these marks, though a rare one may.")
        case causes.WholeShipError(ship=ship):
            facts["ends"] = "–".join(map(axes.name, dict.fromkeys([ship.start, ship.end])))
        case odds.WrecksTooCloseError(number=number, other=other):
            starts = {wreck.number: axes.name(wreck.ship.start) for wreck in chart.wrecks}
            facts |= {"cell": starts[number], "other": starts[other]}
        case odds.NoPlaceError(number=number):
            facts["length"] = chart.rules.length_of(number)
    message = _TROUBLES.get(type(error))
    return message % facts if message else explain(error, axes)


def describe_layouts(counted: odds.Odds) -> str:
    if counted.exact:
        return number_format(counted.layouts, force_grouping=True)
    # More digits would claim more than sampling knows.
    rounded = round(counted.layouts, 2 - len(str(counted.layouts)))
    return _("about %(count)s") % {"count": number_format(rounded, force_grouping=True)}
