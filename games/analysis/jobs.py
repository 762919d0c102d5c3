"""What an analyst can be asked. Each analyst imports this, so it imports only the engine."""

import json
import pickle
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple

from games.engine.arrangement import check_room
from games.engine.chart import Chart, Hit, Wreck
from games.engine.computer import Level
from games.engine.errors import EngineError
from games.engine.fleet import Fleet
from games.engine.geometry import Cell, Direction, Ship
from games.engine.medals import mean_searches
from games.engine.odds import ImpossibleChartError, Odds, compute_odds
from games.engine.odds.diagnosis import diagnose
from games.engine.puzzles import Grade, Size, make_puzzle
from games.engine.review import hard_searches_for
from games.engine.rules import Rules, Spacing


class Job(NamedTuple):
    """A job takes bounded work and always has the same result, so equal jobs are one."""

    function: Callable[..., object]
    arguments: tuple[Hashable, ...]

    def run(self) -> bytes:
        """Return the result or the engine's refusal, packed small for the queue to keep."""
        try:
            return pickle.dumps(self.function(*self.arguments))
        except EngineError as refusal:
            return pickle.dumps(refusal)


def unpack(packed: bytes) -> Any:
    """Return what `Job.run` returned, or raise what it raised."""
    if isinstance(result := pickle.loads(packed), EngineError):
        raise result
    return result


def odds_job(chart: Chart) -> Job:
    """Gives the `Odds`, or raises the plainest ImpossibleChartError."""
    # As text, a position is a tenth of the size, and leaves out the rules that change no odds.
    rules = chart.rules
    hits = sorted((*hit.cell, hit.number or 0) for hit in chart.hits)
    wrecks = sorted((n, *ship.start, ship.direction, ship.length) for n, ship in chart.wrecks)
    position = [rules.size, rules.fleet, rules.spacing, sorted(chart.water), hits, wrecks]
    return Job(_odds, (json.dumps(position, separators=(",", ":")),))


def hard_job(rules: Rules, fleet: Fleet, run: int) -> Job:
    """Gives the number of searches in one of Hard's hunts for this fleet."""
    return Job(hard_searches_for, (rules, fleet, run))


def mean_job(level: Level, rules: Rules, fleet: Fleet) -> Job:
    """Gives the searches that Easy or Normal needs for this fleet, on average."""
    return Job(mean_searches, (level, rules, fleet))


def puzzle_job(size: Size, grade: Grade, seed: str) -> Job:
    """Gives a `Puzzle`."""
    return Job(make_puzzle, (size, grade, seed))


def room_job(size: int, fleet: tuple[int, ...], spacing: Spacing) -> Job:
    """Raises a NoRoomError if the fleet does not fit."""
    return Job(check_room, (size, fleet, spacing))


def _odds(position: str) -> Odds:
    size, fleet, spacing, water, hits, wrecks = json.loads(position)
    chart = Chart(
        Rules(size=size, fleet=tuple(fleet), spacing=Spacing(spacing)),
        frozenset(Cell(*cell) for cell in water),
        frozenset(Hit(Cell(x, y), number or None) for x, y, number in hits),
        frozenset(
            Wreck(number, Ship(Cell(x, y), Direction(direction), length))
            for number, x, y, direction, length in wrecks
        ),
    )
    try:
        return compute_odds(chart)
    except ImpossibleChartError as error:
        raise diagnose(chart, error) from None
