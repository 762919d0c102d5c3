"""What each setting of a game file may be, however it is typed."""

import re
from collections.abc import Callable
from typing import Any

from games.engine.axes import AxisStyle, parse_range
from games.engine.computer import Level
from games.engine.errors import MalformedError
from games.engine.labels import split_labels
from games.engine.rules import LONGEST_SHIP, MOST_SHIPS, SEA_SIZES, Seat, Spacing, TurnRule
from games.engine.text import normalized

OPPONENTS = (*Level, "device", "online", "daily", "challenge")
_LONGEST_NAME = 40
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class BadValueError(Exception):
    """Its text shows what is allowed, in no particular language."""


def folded(text: str) -> str:
    """Without its comment, in small plain letters."""
    return normalized("NFKC", text.partition("#")[0]).lower().strip()


def squeezed(text: str) -> str:
    return "".join(folded(text).split())


def clean_name(text: str) -> str:
    return " ".join(_CONTROLS.sub(" ", text).split())[:_LONGEST_NAME].strip()


def _labels(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(clean_name, split_labels(text))))


def _range(text: str) -> range:
    try:
        return parse_range(folded(text))
    except MalformedError:
        raise BadValueError("-5..5, 0..9, …") from None


def _number(text: str, allowed: range = range(100_000)) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", digits := squeezed(text)) or int(digits) not in allowed:
        raise BadValueError(f"{allowed[0]}–{allowed[-1]}")
    return int(digits)


def _lengths(text: str) -> tuple[int, ...]:
    words = re.findall(r"[^\s,;\u2010-\u2015-]+", folded(text))
    if not 1 <= len(words) <= MOST_SHIPS:
        raise BadValueError(f"1–{MOST_SHIPS} × 1–{LONGEST_SHIP}")
    return tuple(_number(word, range(1, LONGEST_SHIP + 1)) for word in words)


def _one_of(text: str, *choices: str) -> str:
    for choice in choices:
        if choice.replace("-", "") == squeezed(text).replace("-", ""):
            return choice
    raise BadValueError(", ".join(choices))


READERS: dict[str, Callable[[str], Any]] = {
    "hunt": lambda text: _one_of(text, "on", "off") == "on",
    "size": lambda text: _number(text, SEA_SIZES),
    "ships": _lengths,
    "turn": lambda text: _one_of(text, *TurnRule),
    "spacing": lambda text: _one_of(text, *Spacing),
    "identify": lambda text: _one_of(text, "on", "off") == "on",
    "timer": _number,
    "arranged": lambda text: _one_of(text, "on", "off") == "on",
    "first": lambda text: Seat(_number(text, range(1, 3))),
    "player1": clean_name,
    "player2": clean_name,
    "opponent": lambda text: _one_of(text, *OPPONENTS),
    "hints": _number,
    "axes": lambda text: _one_of(text, *AxisStyle),
    "range": _range,
    "plane": lambda text: _one_of(text, "on", "off") == "on",
    "columns": _labels,
    "rows": _labels,
}
