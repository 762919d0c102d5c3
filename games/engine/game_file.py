"""A finished game as a short text that people can read and write. See docs/game-file.md."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any
from unicodedata import normalize

from games.engine.actions import Action, Search
from games.engine.computer import Level
from games.engine.errors import EngineError, IllegalActionError, MalformedError, RulesError
from games.engine.game import Game
from games.engine.notation import format_action, parse_action
from games.engine.rules import LONGEST_SHIP, MOST_SHIPS, SEA_SIZES, Rules, Seat, Spacing, TurnRule

VERSION = 1
MOST_BYTES = 64_000
OPPONENTS = (*Level, "device", "online", "daily", "challenge")
_LONGEST_NAME = 40

_TITLE = re.compile(r"fleetsearchgame([0-9]{1,9})")
_ACTION = re.compile(r"([12])\s*(fleet|search|resigns|timeout)(.*)")
_CELL = re.compile(r"[a-z]\s*[0-9]+|[0-9]+\s*[a-z]")
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


@dataclass(frozen=True)
class GameFile:
    """An empty name or opponent is one that the file does not give."""

    game: Game
    names: tuple[str, str] = ("", "")
    opponent: str = ""
    hints: int = 0


class Fault(StrEnum):
    TOO_LARGE = "too-large"
    NOT_UTF8 = "not-utf8"
    NO_TITLE = "no-title"
    OTHER_VERSION = "other-version"
    UNREADABLE = "unreadable"
    UNKNOWN_SETTING = "unknown-setting"
    REPEATED_SETTING = "repeated-setting"
    MISSING_SETTING = "missing-setting"
    BAD_VALUE = "bad-value"
    BAD_RULES = "bad-rules"
    ILLEGAL = "illegal"
    UNFINISHED = "unfinished"


@dataclass(eq=False)
class GameFileError(EngineError):
    """`line` counts from 1. `text` is the part at fault, and `cause` the engine's own refusal."""

    fault: Fault
    line: int | None = None
    text: str = ""
    cause: EngineError | None = None
    allowed: str = ""


class _BadValueError(Exception):
    """Its text shows what is allowed, in no particular language."""


def write_game(file: GameFile) -> str:
    game, rules = file.game, file.game.rules
    if not game.outcome:
        raise ValueError("A file shows both fleets, so the game must be over.")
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
        "player 1": _name(file.names[0]),
        "player 2": _name(file.names[1]),
        "opponent": file.opponent,
        "hints": file.hints,
    }
    head = [f"{name}: {value}" for name, value in settings.items() if value]
    return "\n".join([f"Fleet Search game {VERSION}", *head, "", *_annotated_actions(game), ""])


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
    lines = [(number, line.strip()) for number, line in numbered if _squeezed(line)]
    _check_title(*(lines[0] if lines else (1, "")))
    settings: dict[str, Any] = {}
    places: dict[str, int] = {}
    actions = []
    for number, line in lines[1:]:
        if ":" in _folded(line):
            name, value = _read_setting(number, line)
            if places.setdefault(name, number) != number:
                raise GameFileError(Fault.REPEATED_SETTING, number, line)
            settings[name] = value
        else:
            actions.append((number, line, _read_action(number, line)))
    game = _replay(_start(settings, places), actions)
    names = (settings.get("player1", ""), settings.get("player2", ""))
    return GameFile(game, names, settings.get("opponent", ""), settings.get("hints", 0))


def _check_title(number: int, line: str) -> None:
    if not (title := _TITLE.fullmatch(_squeezed(line))):
        raise GameFileError(Fault.NO_TITLE, number, line)
    if int(title[1]) != VERSION:
        raise GameFileError(Fault.OTHER_VERSION, number, title[1])


def _read_setting(number: int, line: str) -> tuple[str, Any]:
    written, _, value = line.replace("\N{FULLWIDTH COLON}", ":").partition(":")
    if (name := _squeezed(written)) not in _READERS:
        raise GameFileError(Fault.UNKNOWN_SETTING, number, written.strip())
    try:
        return name, _READERS[name](value)
    except _BadValueError as error:
        raise GameFileError(Fault.BAD_VALUE, number, line, allowed=str(error)) from None


def _read_action(number: int, line: str) -> Action:
    if not (action := _ACTION.fullmatch(_folded(line))):
        raise GameFileError(Fault.UNREADABLE, number, line)
    seat, verb, rest = action.groups()
    cells = _CELL.sub(lambda cell: f" {_squeezed(cell[0])} ", rest)
    try:
        return parse_action(f"{seat} {verb} {cells}")
    except MalformedError:
        raise GameFileError(Fault.UNREADABLE, number, line) from None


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


def _replay(game: Game, actions: list[tuple[int, str, Action]]) -> Game:
    for number, line, action in actions:
        try:
            game = game.play(action)
        except IllegalActionError as error:
            raise GameFileError(Fault.ILLEGAL, number, line, error) from None
    if not game.outcome:
        raise GameFileError(Fault.UNFINISHED)
    return game


def _folded(text: str) -> str:
    """Without its comment, in small plain letters."""
    return normalize("NFKC", text.partition("#")[0]).lower().strip()


def _squeezed(text: str) -> str:
    return "".join(_folded(text).split())


def _name(text: str) -> str:
    return " ".join(_CONTROLS.sub(" ", text).split())[:_LONGEST_NAME].strip()


def _number(text: str, allowed: range = range(100_000)) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", digits := _squeezed(text)) or int(digits) not in allowed:
        raise _BadValueError(f"{allowed[0]}–{allowed[-1]}")
    return int(digits)


def _lengths(text: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;\u2010-\u2015-]+", _folded(text))
    if not 1 <= len(words) <= MOST_SHIPS:
        raise _BadValueError(f"1–{MOST_SHIPS} × 1–{LONGEST_SHIP}")
    return tuple(_number(word, range(1, LONGEST_SHIP + 1)) for word in words)


def _one_of(text: str, *choices: str) -> str:
    for choice in choices:
        if choice.replace("-", "") == _squeezed(text).replace("-", ""):
            return choice
    raise _BadValueError(", ".join(choices))


_READERS: dict[str, Callable[[str], Any]] = {
    "hunt": lambda text: _one_of(text, "on", "off") == "on",
    "size": lambda text: _number(text, SEA_SIZES),
    "ships": _lengths,
    "turn": lambda text: _one_of(text, *TurnRule),
    "spacing": lambda text: _one_of(text, *Spacing),
    "identify": lambda text: _one_of(text, "on", "off") == "on",
    "timer": _number,
    "arranged": lambda text: _one_of(text, "on", "off") == "on",
    "first": lambda text: Seat(_number(text, range(1, 3))),
    "player1": _name,
    "player2": _name,
    "opponent": lambda text: _one_of(text, *OPPONENTS),
    "hints": _number,
}
