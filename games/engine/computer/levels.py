"""The four levels, and which way of searching and hiding each one uses."""

from enum import StrEnum
from random import Random

from games.engine.arrangement import arrange_fleet
from games.engine.chart import Chart
from games.engine.computer.casual import easy_cells, normal_cells
from games.engine.computer.habits import learn_habits
from games.engine.computer.hiding import hide_fleet
from games.engine.computer.strong import strong_cells
from games.engine.errors import GroupSizeError
from games.engine.fleet import Fleet
from games.engine.geometry import Cell
from games.engine.rules import Rules


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EXPERT = "expert"


def choose_cells(
    level: Level, chart: Chart, count: int, rng: Random, past_fleets: tuple[Fleet, ...] = ()
) -> tuple[Cell, ...]:
    """One search or a whole salvo: `count` different unsearched cells, in the order to search.

    `past_fleets` are the other side's fleets in finished games, oldest first. Only Expert looks.
    """
    if count > (unsearched := chart.rules.size**2 - len(chart.searched)):
        raise GroupSizeError(unsearched, count)
    match level:
        case Level.EASY:
            return easy_cells(chart, count, rng)
        case Level.NORMAL:
            return normal_cells(chart, count, rng)
        case Level.HARD:
            return strong_cells(chart, count, rng, learn_habits(chart.rules, ()))
        case Level.EXPERT:
            return strong_cells(chart, count, rng, learn_habits(chart.rules, past_fleets))


def choose_fleet(level: Level, rules: Rules, rng: Random) -> Fleet:
    """Expert hides its fleet. The other levels draw theirs as Arrange fleet does."""
    return hide_fleet(rules, rng) if level == Level.EXPERT else arrange_fleet(rules, rng)
