"""A position as a JSON object: the rules, and the water, hits and sunk ships found so far."""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from django.core.management import CommandError

from games.engine.chart import Chart, Hit, Wreck
from games.engine.errors import EngineError
from games.engine.geometry import Cell, Direction, Ship
from games.engine.notation import parse_cell, parse_cells
from games.engine.rules import MOST_SHIPS, SEA_SIZES, Rules, Spacing
from games.management.files import read_text
from games.management.wording import explain, quote

T = TypeVar("T")

MOST_BYTES = 64_000
_LARGEST_SEA = max(SEA_SIZES)

_SPACINGS = {
    "touching_allowed": Spacing.TOUCHING,
    "no_edge_contact": Spacing.EDGES_CLEAR,
    "no_edge_or_corner_contact": Spacing.CORNERS_CLEAR,
}
# A numbered hit says all that `identify` would, and the rest describe a position or its answer.
_PASSED_OVER = {"identify", "name", "note", "layouts", "cell_layouts", "exact"}
_READ = {"size", "fleet", "spacing", "water", "hits", "sunk"}


class PositionFile(NamedTuple):
    chart: Chart
    unknown_keys: list[str]


class _BadValueError(Exception):
    def __init__(self, value: object, expected: str) -> None:
        super().__init__(f"expected {expected}, not {quote(value)}")


def read_position(name: str) -> PositionFile:
    return read_json(name, parse_position)


def read_json(name: str, parse: Callable[[object], T]) -> T:
    """Give a file's content to `parse`, and make its ValueError one that names the file."""
    try:
        return parse(json.loads(read_text(name, MOST_BYTES), object_pairs_hook=_object))
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise CommandError(f"{name}, {where}: this is not JSON ({error.msg}).") from None
    except RecursionError:
        raise CommandError(f"{name}: the brackets are nested too deeply.") from None
    except ValueError as error:
        raise CommandError(f"{name}: {error}.") from None


def parse_position(data: object) -> PositionFile:
    """Read decoded JSON, or raise a ValueError that names the key and the value at fault."""
    if not isinstance(data, dict) or "positions" in data:
        raise ValueError('expected one position, such as {"size": 8, "fleet": [4, 3, 2]}')
    for key in ("size", "fleet"):
        if key not in data:
            raise ValueError(f'"{key}" is missing')

    def read(key: str, reader: Callable[[Any], T], default: object = None) -> T:
        try:
            return reader(default if data.get(key) is None else data[key])
        except _BadValueError as error:
            raise ValueError(f'"{key}": {error}') from None
        except EngineError as error:
            raise ValueError(f'"{key}": {explain(error)}') from None

    size = read("size", lambda value: _number(value, _LARGEST_SEA))
    spacing = read("spacing", _spacing, "touching_allowed")
    rules = read("fleet", lambda value: Rules(size=size, fleet=_fleet(value), spacing=spacing))
    chart = Chart(
        rules,
        water=frozenset(read("water", _cells, [])),
        hits=read("hits", _hits, []),
        wrecks=read("sunk", _wrecks, []),
    )
    return PositionFile(chart, sorted(data.keys() - _READ - _PASSED_OVER))


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Read keys in any letter case, and refuse a repeated one, which JSON alone would hide."""
    data: dict[str, object] = {}
    for key, value in pairs:
        if data.setdefault(key.strip().lower(), value) != value:
            raise ValueError(f"{quote(key)} is given twice, with different values")
    return data


def _number(value: object, most: int) -> int:
    text = str(value).strip().removesuffix(".0")
    if text not in map(str, range(1, most + 1)):
        raise _BadValueError(value, f"a whole number from 1 to {most}")
    return int(text)


def _spacing(value: object) -> Spacing:
    name = re.sub(r"[\s-]+", "_", str(value).strip().lower())
    try:
        return _SPACINGS.get(name) or Spacing(name)
    except ValueError:
        raise _BadValueError(value, " or ".join(_SPACINGS)) from None


def _fleet(value: object) -> tuple[int, ...]:
    lengths = re.findall(r"[^\s,;-]+", value) if isinstance(value, str) else value
    if not isinstance(lengths, list) or len(lengths) > MOST_SHIPS:
        raise _BadValueError(value, f"a list of at most {MOST_SHIPS} ship lengths")
    return tuple(_number(length, _LARGEST_SEA) for length in lengths)


def _cells(value: object) -> tuple[Cell, ...]:
    if isinstance(value, str):
        return parse_cells(value)
    if not isinstance(value, list):
        raise _BadValueError(value, 'a list of cells, such as ["C4", "D5"]')
    return tuple(parse_cell(str(cell)) for cell in value)


def _hits(value: object) -> frozenset[Hit]:
    if not isinstance(value, dict):
        return frozenset(map(Hit, _cells(value)))
    return frozenset(
        Hit(parse_cell(cell), None if number is None else _number(number, MOST_SHIPS))
        for cell, number in value.items()
    )


def _wrecks(value: object) -> frozenset[Wreck]:
    if not isinstance(value, list):
        raise _BadValueError(value, "a list of sunk ships")
    return frozenset(map(_wreck, value))


def _wreck(value: object) -> Wreck:
    if not isinstance(value, dict) or not {"ship", "cells"} <= value.keys():
        raise _BadValueError(value, 'a sunk ship, such as {"ship": 5, "cells": ["A1", "A2"]}')
    return Wreck(_number(value["ship"], MOST_SHIPS), _ship(value["cells"]))


def _ship(value: object) -> Ship:
    if cells := tuple(sorted(_cells(value))):
        for direction in Direction:
            if (ship := Ship(cells[0], direction, len(cells))).cells == cells:
                return ship
    raise _BadValueError(value, "every cell of one straight ship")
