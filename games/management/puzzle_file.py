"""Puzzles as JSON: each is a position, as `odds` reads one, with its row and column totals."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from games.engine.chart import Chart
from games.engine.errors import EngineError
from games.engine.notation import parse_fleet, plain_numbers
from games.engine.odds.checks import check_marks
from games.engine.puzzles import SIZES
from games.engine.rules import SEA_SIZES, Spacing
from games.engine.totals import Totals
from games.management.position_file import parse_position, read_json
from games.management.wording import explain, quote

MOST_PUZZLES = 100
_USUAL_FLEETS = {rules.size: list(rules.fleet) for rules in SIZES.values()}
_LARGEST_SEA = max(SEA_SIZES)


class FiledPuzzle(NamedTuple):
    chart: Chart
    unknown_keys: list[str]


def read_puzzles(name: str) -> list[FiledPuzzle]:
    return read_json(name, parse_puzzles)


def parse_puzzles(data: object) -> list[FiledPuzzle]:
    """Read one puzzle or a list, or raise a ValueError that names the puzzle, key and value."""
    if isinstance(data, dict):
        return [_parse_puzzle(data)]
    if not isinstance(data, list) or not 0 < len(data) <= MOST_PUZZLES:
        raise ValueError(f"expected a puzzle, or a list of 1 to {MOST_PUZZLES} puzzles")
    puzzles = []
    for number, one in enumerate(data, 1):
        try:
            puzzles.append(_parse_puzzle(one))
        except ValueError as error:
            raise ValueError(f"puzzle {number}: {error}") from None
    return puzzles


def _parse_puzzle(data: object) -> FiledPuzzle:
    if not isinstance(data, dict):
        raise ValueError(f'expected an object with "rows" and "columns", not {quote(data)}')
    totals = Totals(_totals(data, "rows"), _totals(data, "columns"))
    if (size := len(totals.rows)) != len(totals.columns):
        raise ValueError(f'"rows" has {size} totals, but "columns" has {len(totals.columns)}')
    usual = {"size": size, "fleet": _USUAL_FLEETS.get(size), "spacing": Spacing.CORNERS_CLEAR}
    given = {key: value for key, value in data.items() if key not in Totals._fields}
    position = {key: value for key, value in (*usual.items(), *given.items()) if value is not None}
    ships = position.pop("sunk", [])
    chart = parse_position(position).chart
    if chart.rules.size != size:
        raise ValueError(f'"size" is {chart.rules.size}, but "rows" has {size} totals')
    if chart.rules.spacing is not Spacing.CORNERS_CLEAR:
        raise ValueError('"spacing": the ships of a puzzle never touch, so leave it out')
    try:
        chart, unknown_keys = parse_position(position | {"sunk": _sunk(ships, chart.rules.fleet)})
        check_marks(chart)
    except EngineError as error:
        raise ValueError(explain(error)) from None
    if any(hit.number for hit in chart.hits):
        raise ValueError('"hits": the hits of a puzzle have no ship numbers')
    return FiledPuzzle(replace(chart, totals=totals), unknown_keys)


def _totals(data: dict[str, Any], key: str) -> tuple[int, ...]:
    if (value := data.get(key)) is None:
        raise ValueError(f'"{key}" is missing')
    words = re.findall(r"[^\s,;]+", plain_numbers(value)) if isinstance(value, str) else value
    if not isinstance(words, list) or not 1 < len(words) <= _LARGEST_SEA:
        raise ValueError(f'"{key}": expected 2 to {_LARGEST_SEA} totals, not {quote(value)}')
    texts = [str(word).strip().removesuffix(".0") for word in words]
    for word, text in zip(words, texts, strict=True):
        if text not in map(str, range(len(words) + 1)):
            raise ValueError(f'"{key}": expected totals from 0 to {len(words)}, not {quote(word)}')
    return tuple(map(int, texts))


def _sunk(value: object, fleet: tuple[int, ...]) -> object:
    """Number ships that are written as `A1-C1`, as equal ships are alike in a puzzle."""
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = " ".join(value)
    if not isinstance(value, str):
        return value
    spare: list[int | None] = list(fleet)
    sunk = []
    for ship in parse_fleet(value):
        if ship.length not in spare:
            raise ValueError(f'"sunk": the fleet has not so many ships of length {ship.length}')
        spare[index := spare.index(ship.length)] = None
        sunk.append({"ship": index + 1, "cells": list(map(str, ship.cells))})
    return sunk
