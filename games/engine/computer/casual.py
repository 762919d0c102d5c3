"""Easy and Normal: the rules of thumb that people play by."""

from collections.abc import Iterable, Iterator
from random import Random

from games.engine.chart import Chart, Hit
from games.engine.geometry import Cell

_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1))
# How often Easy remembers that it has a hit to follow.
_EASY_ATTENTION = 0.35


def easy_cells(chart: Chart, count: int, rng: Random) -> tuple[Cell, ...]:
    """Roam, and mostly try beside a hit, with no thought for lines or spacing."""
    attentive = sum(rng.random() < _EASY_ATTENTION for _ in range(count))
    beside_hits = _draw([_beside(chart.hits)], attentive, chart, rng)
    return _draw([beside_hits, chart.unsearched], count, chart, rng)


def normal_cells(chart: Chart, count: int, rng: Random) -> tuple[Cell, ...]:
    """Follow a line of hits, else try beside a hit, else roam away from earlier searches."""
    ruled_out = chart.ruled_out()
    preferences = (_line_ends(chart), _beside(chart.hits), _open_water(chart), chart.unsearched)
    sensible = [(cell for cell in cells if cell not in ruled_out) for cells in preferences]
    return _draw([*sensible, chart.unsearched], count, chart, rng)


def _draw(
    preferences: Iterable[Iterable[Cell]], count: int, chart: Chart, rng: Random
) -> tuple[Cell, ...]:
    """Up to `count` unsearched cells at random, using up each preference before the next."""
    chosen: list[Cell] = []
    for preferred in preferences:
        if len(chosen) == count:
            break
        cells = sorted(set(preferred).intersection(chart.unsearched).difference(chosen))
        chosen += rng.sample(cells, min(count - len(chosen), len(cells)))
    return tuple(chosen)


def _beside(hits: Iterable[Hit]) -> Iterator[Cell]:
    return (hit.cell.shifted(*step) for hit in hits for step in _STEPS)


def _line_ends(chart: Chart) -> Iterator[Cell]:
    """The cells that continue two adjacent hits, unless those are known to be on two ships."""
    for cell, number in chart.hits:
        for columns, rows in _STEPS:
            if Hit(cell.shifted(-columns, -rows), number) in chart.hits:
                yield cell.shifted(columns, rows)


def _open_water(chart: Chart) -> Iterator[Cell]:
    """Cells that are not hemmed in by earlier searches."""
    for cell in chart.unsearched:
        if sum(cell.shifted(*step) in chart.searched for step in _STEPS) <= 2:
            yield cell
