"""A finished game as a short text that people can read and write. See docs/game-file.md."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from games.engine.actions import Action, Search
from games.engine.axes import Axes, AxisStyle, axes_for
from games.engine.errors import EngineError, IllegalActionError, MalformedError, RulesError
from games.engine.file_settings import READERS, BadValueError, clean_name, folded, squeezed
from games.engine.game import Game
from games.engine.labels import LONGEST_WORD, join_labels, spelling_of
from games.engine.notation import format_action, parse_action, parse_ship, ship_words
from games.engine.remarks import Disagreement, check_remark
from games.engine.rules import Rules, Seat

VERSION = 1
MOST_BYTES = 64_000

_TITLE = re.compile(r"fleetsearchgame([0-9]{1,9})")
_ACTION = re.compile(r"([12])\s*(fleet|search|resigns|timeout)(.*)")
# The lookbehind keeps a long number from being read again from each of its digits.
_CELL = re.compile(r"[a-z]\s*[0-9]+|(?<![0-9])[0-9]+\s*[a-z]")


@dataclass(frozen=True)
class GameFile:
    """An empty name or opponent is one that the file does not give. No `axes` means letters.

    `disagreements` are the lines whose recorded results are not what the replay finds.
    """

    game: Game
    names: tuple[str, str] = ("", "")
    opponent: str = ""
    hints: int = 0
    axes: Axes | None = None
    disagreements: tuple[Disagreement, ...] = ()


class Fault(StrEnum):
    TOO_LARGE = "too-large"
    NOT_UTF8 = "not-utf8"
    NO_TITLE = "no-title"
    OTHER_VERSION = "other-version"
    UNREADABLE = "unreadable"
    BAD_SHIP = "bad-ship"
    UNKNOWN_SETTING = "unknown-setting"
    REPEATED_SETTING = "repeated-setting"
    MISSING_SETTING = "missing-setting"
    BAD_VALUE = "bad-value"
    BAD_WORDS = "bad-words"
    BAD_RULES = "bad-rules"
    ILLEGAL = "illegal"
    UNFINISHED = "unfinished"


@dataclass(eq=False)
class GameFileError(EngineError):
    """`line` counts from 1. `text` is the part at fault, and `cause` the engine's own refusal.

    A `disagreement` before the fault often shows where the file was changed.
    """

    fault: Fault
    line: int | None = None
    text: str = ""
    cause: EngineError | None = None
    allowed: str = ""
    disagreement: Disagreement | None = None


def write_game(file: GameFile) -> str:
    game, rules = file.game, file.game.rules
    if not game.outcome:
        raise ValueError("A file shows both fleets, so the game must be over.")
    if rules.is_puzzle:
        raise ValueError("A game file has no place for a puzzle's clues.")
    settings = {
        "hunt": rules.hunt and "on",
        "size": rules.size,
        "ships": " ".join(map(str, rules.fleet)),
        "turn": rules.turn_rule,
        "spacing": rules.spacing,
        "identify": "on" if rules.identify else "off",
        "timer": rules.setup_seconds,
        "arranged": rules.prearranged and "on",
        "first": game.first,
        "player 1": clean_name(file.names[0]),
        "player 2": clean_name(file.names[1]),
        "opponent": file.opponent,
        "hints": file.hints,
        **_axis_settings(file.axes),
    }
    head = [f"{name}: {value}" for name, value in settings.items() if value]
    return "\n".join([f"Fleet Search game {VERSION}", *head, "", *_annotated_actions(game), ""])


def _axis_settings(axes: Axes | None) -> dict[str, str]:
    if not axes or axes.style is AxisStyle.LETTERS:
        return {}
    if axes.style is not AxisStyle.WORDS:
        return {"axes": axes.style, "range": axes.own_range, "plane": "on" if axes.is_plane else ""}
    columns, rows = (join_labels(labels, ", ") for labels in (axes.columns, axes.rows))
    return {"axes": axes.style, "columns": columns, "rows": rows}


def _annotated_actions(game: Game) -> Iterator[str]:
    reports = iter(game.reports)
    for action in game.actions:
        line = format_action(action)
        if isinstance(action, Search):
            line = f"{line:12}  # {' '.join(found.result for found in next(reports).findings)}"
        yield line


def read_game(data: bytes) -> GameFile:
    """Or a GameFileError. Every move is replayed, so what comes back is a legal, finished game."""
    if len(data) > MOST_BYTES:
        raise GameFileError(Fault.TOO_LARGE)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise GameFileError(Fault.NOT_UTF8) from None
    numbered = enumerate(re.split(r"\r\n?|\n", text), 1)
    lines = [(number, line.strip()) for number, line in numbered if squeezed(line)]
    _check_title(*(lines[0] if lines else (1, "")))
    settings: dict[str, Any] = {}
    places: dict[str, int] = {}
    actions = []
    for number, line in lines[1:]:
        if ":" in folded(line):
            name, value = _read_setting(number, line)
            if places.setdefault(name, number) != number:
                raise GameFileError(Fault.REPEATED_SETTING, number, line)
            settings[name] = value
        else:
            actions.append((number, line, _read_action(number, line)))
    game, disagreements = _replay(_start(settings, places), actions)
    names = (settings.get("player1", ""), settings.get("player2", ""))
    opponent, hints = settings.get("opponent", ""), settings.get("hints", 0)
    return GameFile(game, names, opponent, hints, _axes(settings, places), disagreements)


def _check_title(number: int, line: str) -> None:
    if not (title := _TITLE.fullmatch(squeezed(line))):
        raise GameFileError(Fault.NO_TITLE, number, line)
    if int(title[1]) != VERSION:
        raise GameFileError(Fault.OTHER_VERSION, number, title[1])


def _read_setting(number: int, line: str) -> tuple[str, Any]:
    written, _, value = line.replace("\N{FULLWIDTH COLON}", ":").partition(":")
    if (name := squeezed(written)) not in READERS:
        raise GameFileError(Fault.UNKNOWN_SETTING, number, written.strip())
    try:
        return name, READERS[name](value)
    except BadValueError as error:
        raise GameFileError(Fault.BAD_VALUE, number, line, allowed=str(error)) from None


def _read_action(number: int, line: str) -> Action:
    if not (action := _ACTION.fullmatch(folded(line))):
        raise GameFileError(Fault.UNREADABLE, number, line)
    seat, verb, rest = action.groups()
    cells = _CELL.sub(lambda cell: f" {squeezed(cell[0])} ", rest)
    try:
        return parse_action(f"{seat} {verb} {cells}")
    except MalformedError:
        if verb == "fleet" and (ship := _first_bad_ship(cells)):
            raise GameFileError(Fault.BAD_SHIP, number, ship) from None
        raise GameFileError(Fault.UNREADABLE, number, line) from None


def _first_bad_ship(text: str) -> str:
    for word in ship_words(text):
        try:
            parse_ship(word)
        except MalformedError:
            return word.upper()
    return ""


def _start(settings: dict[str, Any], places: dict[str, int]) -> Game:
    try:
        rules = Rules(
            size=settings["size"],
            fleet=settings["ships"],
            turn_rule=settings["turn"],
            spacing=settings["spacing"],
            identify=settings.get("identify", False),
            setup_seconds=settings.get("timer") or None,
            prearranged=settings.get("arranged", False),
            hunt=settings.get("hunt", False),
        )
    except KeyError as missing:
        raise GameFileError(Fault.MISSING_SETTING, text=missing.args[0]) from None
    except RulesError as error:
        raise GameFileError(Fault.BAD_RULES, places["ships"], settings["spacing"], error) from None
    return Game.start(rules, settings.get("first", Seat.ONE))


def _axes(settings: dict[str, Any], places: dict[str, int]) -> Axes | None:
    size, has_words = settings["size"], "columns" in settings or "rows" in settings
    style = AxisStyle(settings.get("axes", AxisStyle.WORDS if has_words else AxisStyle.LETTERS))
    if style is AxisStyle.LETTERS:
        return None
    if style is not AxisStyle.WORDS:
        numbers = settings.get("range")
        if numbers and len(numbers) != size:
            raise GameFileError(
                Fault.BAD_VALUE, places["range"], "range", allowed=f"0..{size - 1}, …"
            )
        lowest = numbers[0] if numbers else None
        return axes_for(size, style, lowest, is_plane=settings.get("plane", False))
    for name in ("columns", "rows"):
        if name not in settings:
            raise GameFileError(Fault.MISSING_SETTING, text=name)
        usable = (label for label in settings[name] if len(label) <= LONGEST_WORD)
        spellings = {spelling_of(label) for label in usable} - {()}
        if not len(settings[name]) == len(spellings) == size:
            raise GameFileError(Fault.BAD_WORDS, places[name], name, allowed=str(size))
    return Axes(style, settings["columns"], settings["rows"])


def _replay(
    game: Game, actions: list[tuple[int, str, Action]]
) -> tuple[Game, tuple[Disagreement, ...]]:
    found: list[Disagreement] = []
    for number, line, action in actions:
        try:
            game = game.play(action)
        except IllegalActionError as error:
            first = min(found, default=None)
            raise GameFileError(Fault.ILLEGAL, number, line, error, disagreement=first) from None
        if isinstance(action, Search) and (
            disagreement := check_remark(number, line, action.cells, game.reports[-1])
        ):
            found.append(disagreement)
    if not game.outcome:
        raise GameFileError(Fault.UNFINISHED, disagreement=min(found, default=None))
    return game, tuple(found)
