"""The cause of a contradiction that the count only stumbled on, as a person would name it."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice

from games.engine.chart import Chart, Wreck
from games.engine.geometry import Cell, all_ships
from games.engine.odds import errors
from games.engine.odds.position import Position
from games.engine.odds.witness import LayoutSearch, OutOfStepsError
from games.engine.rules import Spacing, berth

_MOST_TRIES, _STEPS_A_TRY = 24, 5_000
_SYMPTOMS = (errors.UnexplainedHitError, errors.NoPlaceError, errors.NoLayoutError)


def diagnose(chart: Chart, error: errors.ImpossibleChartError) -> errors.ImpossibleChartError:
    """A plainer cause for what `compute_odds` raised, or else that error. The work is bounded."""
    if not isinstance(error, _SYMPTOMS):
        return error
    causes = chain(_contacts(chart), _misfits(chart), _unsunk(chart, error))
    # A search that gave up has not shown that the spacing rule leaves no layout.
    if getattr(error, "proven", True):
        causes = chain(causes, _crowding(chart))
    return next(causes, error)


def _contacts(chart: Chart) -> Iterator[errors.ImpossibleChartError]:
    """Marks that have to be on two ships, which the spacing rule keeps further apart."""
    spacing, hits = chart.rules.spacing, {hit.cell: hit.number for hit in chart.hits}
    if spacing is Spacing.TOUCHING:
        return
    sunk = {cell for wreck in chart.wrecks for cell in wreck.ship.cells}
    for cell in sorted(hits):
        across, down = _around(cell, (1, 0)), _around(cell, (0, 1))
        beside = across | down
        numbers = {hits[one] for one in (beside | {cell}) & hits.keys()} - {None}
        is_bend = across & hits.keys() and down & hits.keys()
        if beside & sunk or is_bend or len(numbers) > 1:
            yield errors.SideContactError(cell)
        corners = _around(cell, (1, 1)) | _around(cell, (1, -1))
        if spacing is Spacing.CORNERS_CLEAR and (others := corners & (sunk | hits.keys())):
            yield errors.CornerContactError(cell, min(others))


def _around(cell: Cell, step: tuple[int, int]) -> set[Cell]:
    return {cell.shifted(*step), cell.shifted(-step[0], -step[1])}


def _misfits(chart: Chart) -> Iterator[errors.ImpossibleChartError]:
    rules = chart.rules
    if len(chart.hits) > sum(map(rules.length_of, chart.afloat)):
        yield errors.TooManyHitsError()
    if rules.spacing is not Spacing.TOUCHING:
        hits = {hit.cell for hit in chart.hits}
        too_long = max(map(rules.length_of, chart.afloat), default=0) + 1
        lines = (line for line in all_ships(rules.size, too_long) if hits.issuperset(line.cells))
        yield from (errors.LongLineError(line.start) for line in lines)
    for number in chart.afloat:
        own = {hit.cell for hit in chart.hits if hit.number == number}
        ships = all_ships(rules.size, rules.length_of(number))
        if not any(own.issubset(ship.cells) for ship in ships):
            yield errors.ScatteredHitsError(number, rules.length_of(number))


def _unsunk(chart: Chart, error: errors.ImpossibleChartError) -> Iterator[errors.WholeShipError]:
    """Ships that lie wholly on hits, where sinking them would mend the chart or this error."""
    for wreck, sunk in islice(_sinkings(chart), _MOST_TRIES):
        if _has_layout(sunk):
            yield errors.WholeShipError(wreck.ship)
    for number, ship in _whole_ships(chart):
        match error:
            case errors.UnexplainedHitError(cell=cell) if cell in ship.cells:
                yield errors.WholeShipError(ship)
            case errors.NoPlaceError(number=homeless) if homeless == number:
                yield errors.WholeShipError(ship)


def _sinkings(chart: Chart) -> Iterator[tuple[Wreck, Chart]]:
    """Each way to sink one or more whole ships: the first of them, and the chart after all."""
    for wreck in _whole_ships(chart):
        hits = frozenset(hit for hit in chart.hits if hit.cell not in wreck.ship.cells)
        after = replace(chart, hits=hits, wrecks=chart.wrecks | {wreck})
        yield wreck, after
        yield from ((wreck, later) for _next, later in _sinkings(after))


def _whole_ships(chart: Chart) -> Iterator[Wreck]:
    """Longest first."""
    rules, hits = chart.rules, {hit.cell: hit.number for hit in chart.hits}
    for number in sorted(chart.afloat, key=rules.length_of, reverse=True):
        own = {cell for cell, told in hits.items() if told == number}
        free = own | {cell for cell, told in hits.items() if not told}
        for ship in all_ships(rules.size, rules.length_of(number)):
            cells = set(ship.cells)
            if own <= cells <= free and berth(ship, rules.spacing) & hits.keys() == cells:
                yield Wreck(number, ship)


def _crowding(chart: Chart) -> Iterator[errors.SpacingError]:
    touching = replace(chart, rules=replace(chart.rules, spacing=Spacing.TOUCHING))
    if touching != chart and _has_layout(touching):
        yield errors.SpacingError()


def _has_layout(chart: Chart) -> bool:
    try:
        return LayoutSearch(Position.of(chart), _STEPS_A_TRY).find() is not None
    except OutOfStepsError:
        return False
