"""Levels and bots playing on their own, so that their strength and speed can be measured."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count, groupby
from random import Random
from time import process_time

from games.engine.actions import ConfirmFleet, Search
from games.engine.chart import Chart, Result
from games.engine.computer import FLEETS_REMEMBERED, Level, choose_cells, choose_fleet
from games.engine.fleet import Fleet, find
from games.engine.game import Game
from games.engine.geometry import Cell
from games.engine.rules import Rules, Seat, TurnRule

Bot = Callable[[Chart, int, Random], tuple[Cell, ...]]
"""Chooses so many different unsearched cells, as a level does. Its own fleet is a random one."""

Searcher = Level | Bot


@dataclass(frozen=True)
class Hunt:
    """One searcher's searches for one fleet. `move_seconds` is the CPU time of each choice."""

    fleet: Fleet
    searches: tuple[Cell, ...]
    turns: int
    move_seconds: tuple[float, ...]


@dataclass(frozen=True)
class Duel:
    """A whole game, as the first-named searcher played it."""

    hunt: Hunt
    started: bool
    won: bool


def hidden_fleets(level: Level, rules: Rules, seed: int) -> Iterator[Fleet]:
    """An endless run of this level's fleets, the same whoever searches for them."""
    return (choose_fleet(level, rules, Random(f"fleet {seed} {index}")) for index in count())


def hunts(searcher: Searcher, rules: Rules, fleets: Iterable[Fleet], seed: int) -> Iterator[Hunt]:
    """Search for each fleet in turn, remembering the earlier ones as if one player hid them all."""
    past: tuple[Fleet, ...] = ()
    for index, fleet in enumerate(fleets):
        yield hunt(searcher, rules, fleet, Random(f"search {seed} {index}"), past)
        past = (*past, fleet)[-FLEETS_REMEMBERED:]


def hunt(
    searcher: Searcher, rules: Rules, fleet: Fleet, rng: Random, past_fleets: tuple[Fleet, ...] = ()
) -> Hunt:
    """Search until the fleet is sunk. Nobody searches back, so a salvo never shrinks."""
    chart = Chart(rules)
    group = len(rules.fleet) if rules.turn_rule is TurnRule.SALVO else 1
    searches: list[Cell] = []
    seconds, turns, keeps_turn = [], 0, False
    while not chart.is_cleared:
        turns += not keeps_turn
        began = process_time()
        cells = _choose(
            searcher, chart, min(group, rules.size**2 - len(searches)), rng, past_fleets
        )
        seconds.append(process_time() - began)
        for cell in cells:
            chart.check_searchable(cell)
            finding = find(fleet, chart, cell)
            chart = chart.after(finding)
            searches.append(cell)
            if chart.is_cleared:
                break
        keeps_turn = rules.turn_rule is TurnRule.HIT_AGAIN and finding.result is not Result.WATER
    return Hunt(fleet, tuple(searches), turns, tuple(seconds))


def duels(searcher: Searcher, other: Level, rules: Rules, seed: int) -> Iterator[Duel]:
    """An endless run of games, with starts alternating. Each side remembers the other's fleets."""
    sides = {Seat.ONE: searcher, Seat.TWO: other}
    past: dict[Seat, tuple[Fleet, ...]] = dict.fromkeys(Seat, ())
    for index in count():
        first = Seat.TWO if index % 2 else Seat.ONE
        duel, game = _duel(sides, Game.start(rules, first), Random(f"duel {seed} {index}"), past)
        yield duel
        for seat in Seat:
            past[seat] = (*past[seat], game.fleet_of(seat.other))[-FLEETS_REMEMBERED:]


def _duel(
    sides: dict[Seat, Searcher], game: Game, rng: Random, past: dict[Seat, tuple[Fleet, ...]]
) -> tuple[Duel, Game]:
    for seat, side in sides.items():
        hider = side if isinstance(side, Level) else Level.HARD
        game = game.play(ConfirmFleet(seat, choose_fleet(hider, game.rules, rng)))
    seconds = []
    while not game.outcome:
        seat = game.turn
        began = process_time()
        chart, group = game.chart_of(seat), game.group_size(seat)
        cells = _choose(sides[seat], chart, group, rng, past[seat])
        if seat is Seat.ONE:
            seconds.append(process_time() - began)
        game = game.play(Search(seat, cells))
    own = (report for report in game.reports if report.seat is Seat.ONE)
    searches = tuple(finding.cell for report in own for finding in report.findings)
    turns = sum(seat is Seat.ONE for seat, _ in groupby(report.seat for report in game.reports))
    played = Hunt(game.fleet_of(Seat.TWO), searches, turns, tuple(seconds))
    return Duel(played, game.first is Seat.ONE, game.outcome.winner is Seat.ONE), game


def _choose(
    searcher: Searcher, chart: Chart, group: int, rng: Random, past_fleets: tuple[Fleet, ...]
) -> tuple[Cell, ...]:
    if isinstance(searcher, Level):
        return choose_cells(searcher, chart, group, rng, past_fleets)
    return searcher(chart, group, rng)
