"""The engine's facts in a player's words."""

from collections.abc import Iterable
from unicodedata import bidirectional

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext, pgettext

from games.engine import errors
from games.engine.axes import Axes, AxisStyle
from games.engine.chart import Chart, Finding, Result
from games.engine.computer import Level
from games.engine.geometry import Cell, Direction
from games.engine.rules import Rules, Spacing, TurnRule
from games.people.names import is_visible
from games.play.presentation import Presentation
from games.play.presses import RefusalError

LEVEL_NAMES = {
    Level.EASY: gettext_lazy("Easy"),
    Level.NORMAL: gettext_lazy("Normal"),
    Level.HARD: gettext_lazy("Hard"),
    Level.EXPERT: gettext_lazy("Expert"),
}
# By length. Sentences put an article before them, so each language keeps to nouns of one gender.
SHIP_NAMES = {
    1: gettext_lazy("Dinghy"),
    2: gettext_lazy("Tug"),
    3: gettext_lazy("Cutter"),
    4: gettext_lazy("Schooner"),
    5: gettext_lazy("Clipper"),
    6: gettext_lazy("Steamer"),
    7: gettext_lazy("Liner"),
}
TURN_RULES = {
    TurnRule.ALTERNATE: gettext_lazy("Alternate"),
    TurnRule.HIT_AGAIN: gettext_lazy("Hit again"),
    TurnRule.SALVO: gettext_lazy("Salvo"),
}
SPACINGS = {
    Spacing.TOUCHING: gettext_lazy("Touching allowed"),
    Spacing.EDGES_CLEAR: gettext_lazy("Leave edges clear"),
    Spacing.CORNERS_CLEAR: gettext_lazy("Leave corners clear"),
}
SPACING_RULES = {
    Spacing.TOUCHING: gettext_lazy("Ships may lie right next to each other."),
    Spacing.EDGES_CLEAR: gettext_lazy("Ships never lie side by side, but may meet at a corner."),
    Spacing.CORNERS_CLEAR: gettext_lazy("Ships never touch, not even at a corner."),
}
DIRECTIONS = {Direction.ACROSS: gettext_lazy("Across"), Direction.DOWN: gettext_lazy("Down")}
AXIS_STYLES = {
    AxisStyle.LETTERS: gettext_lazy("Letters and numbers"),
    AxisStyle.XY: gettext_lazy("(x, y), with y rising upwards"),
    AxisStyle.QUADRANTS: gettext_lazy("Four quadrants"),
    AxisStyle.WORDS: gettext_lazy("Your own words"),
}

_RIGHT_TO_LEFT = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})

# Each is filled in with the facts that its error carries.
_REFUSALS = {
    errors.MalformedError: gettext_lazy(
        "“%(text)s” is not a cell of this sea. Name a column and a row, as in %(example)s."
    ),
    errors.MisspeltError: gettext_lazy("Check the accents and spelling of “%(text)s”: %(near)s?"),
    errors.ShipOffSeaError: gettext_lazy("Ship %(number)d runs off the sea."),
    errors.OverlapError: gettext_lazy("Ship %(number)d overlaps ship %(other)d."),
    errors.TooCloseError: gettext_lazy("Ship %(number)d is too close to ship %(other)d."),
    errors.FleetConfirmedError: gettext_lazy("Your fleet is already confirmed."),
    errors.HunterFleetError: gettext_lazy("In a hunt, only player 2 has a fleet."),
    errors.StillPlacingError: gettext_lazy("Both fleets must be confirmed first."),
    errors.OutOfTurnError: gettext_lazy("It is not your turn."),
    errors.GameOverError: gettext_lazy("The game is over."),
    errors.CellOffSeaError: gettext_lazy("%(cell)s is off the sea."),
    errors.AlreadySearchedError: gettext_lazy("%(cell)s has already been searched."),
    errors.RepeatedCellError: gettext_lazy("%(cell)s is in the salvo twice."),
}


def explain(error: errors.EngineError | RefusalError, axes: Axes) -> str:
    if isinstance(error, RefusalError):
        return str(error)
    if isinstance(error, errors.GroupSizeError):
        message = ngettext(
            "This turn takes %(expected)d cell, not %(given)d.",
            "This turn takes %(expected)d cells, not %(given)d.",
            error.expected,
        )
    else:
        message = str(_REFUSALS.get(type(error), _("The rules do not allow that.")))
    facts = {**vars(error), "example": axes.name(Cell(2, 3))}
    if isinstance(error, errors.CellError):
        facts["cell"] = axes.name(error.cell)
    if isinstance(error, errors.MalformedError):
        facts["text"] = isolated(error.text)
    if isinstance(error, errors.MisspeltError):
        facts["near"] = " / ".join(error.near[:2])
    return message % facts


def explain_rules(error: errors.RulesError, spacing: Spacing) -> str:
    if isinstance(error, errors.ShipLengthError):
        message = _("A ship of %(length)d cells is longer than a %(size)d×%(size)d sea.")
    elif isinstance(error, errors.NoRoomError) and error.proven:
        message = _(
            "These ships cannot all fit on this sea under “%(spacing)s”. "
            "Choose a larger sea, or fewer or shorter ships."
        )
    elif isinstance(error, errors.NoRoomError):
        message = _(
            "No way was found to fit these ships on this sea under “%(spacing)s”. "
            "Choose a larger sea, or fewer or shorter ships."
        )
    else:
        message = _("The rules do not allow that.")
    return message % {**vars(error), "spacing": SPACINGS[spacing]}


def listed(items: Iterable[object]) -> str:
    # Translators: this stands between the items of a list.
    return _(", ").join(map(str, items))


def isolated(words: str) -> str:
    """Keep somebody's words from reordering the sentence around them."""
    if _RIGHT_TO_LEFT.isdisjoint(map(bidirectional, words)):
        return words
    return "\N{FIRST STRONG ISOLATE}" + words + "\N{POP DIRECTIONAL ISOLATE}"


def player_name(name: str, seat: int) -> str:
    return isolated(name) if is_visible(name) else _("Player %(number)d") % {"number": seat}


def within_sentence(name: str) -> str:
    """In Spanish the computer's name has an article, whose capital depends on its place."""
    return pgettext("within a sentence", "Computer") if name == _("Computer") else name


def ship_name(length: int) -> str:
    return str(SHIP_NAMES[min(length, max(SHIP_NAMES))])


def against_computer(level: Level) -> str:
    return _("Against the computer (%(level)s)") % {"level": LEVEL_NAMES[level]}


def found_in(searches: int) -> str:
    message = ngettext("Found in %(count)d search", "Found in %(count)d searches", searches)
    return message % {"count": searches}


def describe_finding(finding: Finding, axes: Axes) -> str:
    if finding.result is Result.WATER:
        message = _("%(cell)s water")
    elif finding.result is Result.HIT:
        message = _("%(cell)s hit ship %(number)d") if finding.number else _("%(cell)s hit")
    elif finding.number:
        message = _("%(cell)s sunk ship %(number)d (length %(length)d)")
    else:
        message = _("%(cell)s sunk (length %(length)d)")
    length = finding.ship.length if finding.ship else 0
    return message % {"cell": axes.name(finding.cell), "number": finding.number, "length": length}


def describe_fleet(name: str, chart: Chart) -> str:
    rules, afloat = chart.rules, chart.afloat

    def ships(numbers: Iterable[int]) -> str:
        message = _("ship %(number)d of %(length)d") if rules.identify else "%(length)d"
        names = (message % {"number": n, "length": rules.length_of(n)} for n in numbers)
        return listed(names) or _("none")

    return _("%(name)s. Afloat: %(afloat)s. Sunk: %(sunk)s.") % {
        "name": name,
        "afloat": ships(afloat),
        "sunk": ships(number for number in rules.ship_numbers if number not in afloat),
    }


def describe_sea(size: int, fleet: tuple[int, ...]) -> str:
    return _("%(size)d×%(size)d with ships %(fleet)s") % {"size": size, "fleet": listed(fleet)}


def describe_rules(rules: Rules) -> list[str]:
    parts = [
        describe_sea(rules.size, rules.fleet),
        _name_play(rules),
        str(SPACINGS[rules.spacing]),
    ]
    if rules.identify:
        parts.append(_("Identify ship"))
    if rules.prearranged:
        parts.append(_("Fleet ready to adjust"))
    if rules.setup_seconds:
        parts.append(_("%(seconds)d seconds to place") % {"seconds": rules.setup_seconds})
    return parts


def _name_play(rules: Rules) -> str:
    if rules.is_puzzle:
        return _("Puzzle")
    return _("Hunt") if rules.hunt else str(TURN_RULES[rules.turn_rule])


def describe_presentation(presentation: Presentation) -> list[str]:
    style = presentation.axes.style
    axes = _("Words on the axes") if style is AxisStyle.WORDS else str(AXIS_STYLES[style])
    ends = {"lowest": presentation.axes.columns[0], "highest": presentation.axes.columns[-1]}
    parts = {
        axes: style is not AxisStyle.LETTERS,
        _("Coordinate plane"): presentation.axes.is_plane,
        _("From %(lowest)s to %(highest)s") % ends: bool(presentation.axes.own_range),
        _("Shade ruled-out cells"): presentation.shades,
        _("Call the coordinate"): presentation.calls,
        _("Tap, then name it"): presentation.points and not presentation.answers,
        _("Tap, then answer it"): bool(presentation.answers),
    }
    return [name for name, is_unusual in parts.items() if is_unusual]
