"""Grades, players and results in a player's words."""

from django.utils.formats import date_format
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from games.engine.actions import Forfeit
from games.engine.axes import Axes
from games.engine.chart import Chart
from games.engine.computer import Level
from games.engine.review import Advice, Grade, Ground, Topic, Verdict
from games.engine.review.moves import hit_beside
from games.engine.rules import HUNTER, Seat
from games.play import wording
from games.play.heat import percent
from games.play.wording import LEVEL_NAMES
from games.review.models import FinishedGame

VERDICTS = {
    Verdict.BEST: gettext_lazy("Best"),
    Verdict.SOUND: gettext_lazy("Sound play"),
    Verdict.WEAK: gettext_lazy("Weak"),
    Verdict.POOR: gettext_lazy("Poor"),
    Verdict.WASTED: gettext_lazy("Wasted"),
}
_HUNTS = {"daily": gettext_lazy("Daily sea"), "challenge": gettext_lazy("Challenge")}
_BESIDE_A_HIT = gettext_lazy(
    "The open hit at %(hit)s was next to %(rival)s, which had %(rival_chance)s; "
    "this cell had %(chance)s."
)
_GROUNDS = {
    Ground.LIKELIEST: gettext_lazy("At %(chance)s, this was among the likeliest cells."),
    Ground.FORCED: gettext_lazy("The salvo was larger than the number of possible cells."),
    Ground.LESS_LIKELY: gettext_lazy(
        "%(rival)s had a chance of %(rival_chance)s; this cell had %(chance)s."
    ),
    Ground.BORDER: gettext_lazy(
        "%(rival)s had a chance of %(rival_chance)s; this cell, on the border, had %(chance)s."
    ),
    Ground.LEFT_HIT: _BESIDE_A_HIT,
    Ground.WRONG_SIDE: _BESIDE_A_HIT,
    Ground.BESIDE_WRECK: gettext_lazy("Next to the sunk ship, so it had to be water."),
    Ground.BESIDE_HIT: gettext_lazy("A ship here would touch the one hit, so it had to be water."),
    Ground.NO_FIT: gettext_lazy("No remaining ship fits at %(cell)s."),
    Ground.NO_LAYOUT: gettext_lazy("No layout of the remaining ships covers %(cell)s."),
}
_ADVICE = {
    Topic.FOLLOW_HITS: ngettext_lazy(
        "Finish a ship once you hit it: %(count)d search left a hit open.",
        "Finish a ship once you hit it: %(count)d searches left a hit open.",
        "count",
    ),
    Topic.CHOOSE_SIDES: ngettext_lazy(
        "Think which way a hit ship runs: %(count)d search took an unlikely side.",
        "Think which way a hit ship runs: %(count)d searches took an unlikely side.",
        "count",
    ),
    Topic.MIND_SPACING: ngettext_lazy(
        "Use the spacing rule: %(count)d search went right beside a known ship.",
        "Use the spacing rule: %(count)d searches went right beside a known ship.",
        "count",
    ),
    Topic.CHECK_FIT: ngettext_lazy(
        "Check that a ship still fits: %(count)d search went where none could be.",
        "Check that a ship still fits: %(count)d searches went where none could be.",
        "count",
    ),
    Topic.LEAVE_BORDER: ngettext_lazy(
        "Leave the border for later: %(count)d search went there too soon.",
        "Leave the border for later: %(count)d searches went there too soon.",
        "count",
    ),
    Topic.SEEK_ROOM: ngettext_lazy(
        "Look where ships have most room: %(count)d search passed over far likelier cells.",
        "Look where ships have most room: %(count)d searches passed over far likelier cells.",
        "count",
    ),
}


def describe_advice(advice: Advice | None) -> str:
    if advice is None:
        return _("Keep it up: every search was the likeliest cell or close to it.")
    return _ADVICE[advice.topic] % {"count": advice.searches}


def explain_grade(grade: Grade, chart: Chart, axes: Axes) -> str:
    hit = hit_beside(chart, grade.rival)
    return _GROUNDS[grade.ground] % {
        "cell": axes.name(grade.cell),
        "chance": percent(grade.chance),
        "rival": axes.name(grade.rival),
        "rival_chance": percent(grade.rival_chance),
        "hit": hit and axes.name(hit),
    }


def name_of(finished: FinishedGame, seat: Seat) -> str:
    name = finished.names[seat - 1]
    if not name:
        if seat == finished.seat:
            return _("You")
        if finished.rules.hunt:
            return _("Hunter") if seat is HUNTER else _("Hidden fleet")
        if seat is Seat.TWO and finished.opponent in LEVEL_NAMES:
            return _("Computer")
    return wording.player_name(name, seat)


def describe_match(finished: FinishedGame) -> list[str]:
    if finished.rules.hunt:
        parts = [_describe_hunt(finished)]
    elif finished.opponent in LEVEL_NAMES:
        parts = [wording.against_computer(Level(finished.opponent))]
    else:
        # “You” comes first, as other languages would decline it after “against”.
        first = Seat.TWO if finished.seat == Seat.TWO and not finished.names[1] else Seat.ONE
        names = {"one": name_of(finished, first), "other": name_of(finished, first.other)}
        parts = [_("%(one)s against %(other)s") % names]
    if finished.opponent == "online":
        parts.append(_("Online"))
    return [*parts, _("With hints")] if finished.hints else parts


def _describe_hunt(finished: FinishedGame) -> str:
    if finished.day is None:
        return str(_HUNTS.get(finished.opponent, _("Hunt")))
    message = (
        _("Practice on the sea of %(day)s") if finished.is_practice else _("Daily sea of %(day)s")
    )
    return message % {"day": date_format(finished.day)}


def describe_result(finished: FinishedGame) -> list[str]:
    """Say who won and, unless it was by finding the fleet, how."""
    forfeit = finished.forfeit
    if finished.rules.hunt:
        searches = len(finished.game.chart_of(HUNTER).searched)
        return [_("Not found") if forfeit else wording.found_in(searches)]
    winner = wording.within_sentence(name_of(finished, Seat(finished.winner)))
    result = _("%(name)s wins") % {"name": winner}
    if finished.winner == finished.seat:
        result = _("You win")
    return [result, _describe_forfeit(finished, forfeit)] if forfeit else [result]


def _describe_forfeit(finished: FinishedGame, forfeit: Forfeit) -> str:
    if finished.source and (reason := finished.source.describe_cut()):
        return str(reason)
    if forfeit.seat == finished.seat:
        return _("You ran out of time") if forfeit.timed_out else _("You resigned")
    message = _("%(name)s ran out of time") if forfeit.timed_out else _("%(name)s resigned")
    return message % {"name": name_of(finished, forfeit.seat)}


def quoted(text: str) -> str:
    """Make someone's input fit to be shown back."""
    short = Truncator(text[:200].replace("\0", "\N{REPLACEMENT CHARACTER}")).chars(60)
    return wording.isolated(short)


def describe_accuracy(accuracy: float | None) -> str:
    return "–" if accuracy is None else f"{accuracy:.0%}"
