"""The lab's answers and objections in a player's words."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine import odds
from games.engine.axes import Axes
from games.engine.chart import Chart
from games.engine.errors import EngineError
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
    odds.UnexplainedHitError: gettext_lazy(
        "No ship afloat can lie on the hit at %(cell)s. If that ship is complete, mark it as sunk."
    ),
    odds.NoPlaceError: gettext_lazy("These marks leave no place for a ship of length %(length)d."),
    odds.NoLayoutError: gettext_lazy(
        "Each ship fits on its own, but no layout of them all agrees with these marks."
    ),
}


def explain_trouble(error: EngineError, chart: Chart, axes: Axes) -> str:
    facts = {**vars(error), "spacing": SPACINGS[chart.rules.spacing]}
    match error:
        case odds.NoLayoutError(proven=False):
            return _("No layout was found that agrees with these marks, though a rare one may.")
        case odds.DoubleMarkError(cell=cell) | odds.UnexplainedHitError(cell=cell):
            facts["cell"] = axes.name(cell)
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
