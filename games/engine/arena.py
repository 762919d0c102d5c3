"""The computer playing on its own, so that its strength and speed can be measured."""

from collections.abc import Iterable, Iterator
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


@dataclass(frozen=True)
class Hunt:
    """One level's searches for one fleet. `move_seconds` is the CPU time of each choice."""

    fleet: Fleet
    searches: tuple[Cell, ...]
    turns: int
    move_seconds: tuple[float, ...]


@dataclass(frozen=True)
class Duel:
    """A whole game, as the first-named level played it."""

    hunt: Hunt
    started: bool
    won: bool


def hidden_fleets(level: Level, rules: Rules, seed: int) -> Iterator[Fleet]:
    """An endless run of this level's fleets, the same whoever searches for them."""
    return (choose_fleet(level, rules, Random(f"fleet {seed} {index}")) for index in count())


def hunts(level: Level, rules: Rules, fleets: Iterable[Fleet], seed: int) -> Iterator[Hunt]:
    """Search for each fleet in turn, remembering the earlier ones as if one player hid them all."""
    past: tuple[Fleet, ...] = ()
    for index, fleet in enumerate(fleets):
        yield hunt(level, rules, fleet, Random(f"search {seed} {index}"), past)
        past = (*past, fleet)[-FLEETS_REMEMBERED:]


def hunt(
    level: Level, rules: Rules, fleet: Fleet, rng: Random, past_fleets: tuple[Fleet, ...] = ()
) -> Hunt:
    """Search until the fleet is sunk. Nobody searches back, so a salvo never shrinks."""
    chart = Chart(rules)
    group = len(rules.fleet) if rules.turn_rule is TurnRule.SALVO else 1
    searches: list[Cell] = []
    seconds, turns, keeps_turn = [], 0, False
    while not chart.is_cleared:
        turns += not keeps_turn
        began = process_time()
        cells = choose_cells(
            level, chart, min(group, rules.size**2 - len(searches)), rng, past_fleets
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


def duels(level: Level, other: Level, rules: Rules, seed: int) -> Iterator[Duel]:
    """An endless run of games, with starts alternating. Each side remembers the other's fleets."""
    levels = {Seat.ONE: level, Seat.TWO: other}
    past: dict[Seat, tuple[Fleet, ...]] = dict.fromkeys(Seat, ())
    for index in count():
        first = Seat.TWO if index % 2 else Seat.ONE
        duel, game = _duel(levels, Game.start(rules, first), Random(f"duel {seed} {index}"), past)
        yield duel
        for seat in Seat:
            past[seat] = (*past[seat], game.fleet_of(seat.other))[-FLEETS_REMEMBERED:]


def _duel(
    levels: dict[Seat, Level], game: Game, rng: Random, past: dict[Seat, tuple[Fleet, ...]]
) -> tuple[Duel, Game]:
    for seat in Seat:
        game = game.play(ConfirmFleet(seat, choose_fleet(levels[seat], game.rules, rng)))
    seconds = []
    while not game.outcome:
        seat = game.turn
        began = process_time()
        chart, group = game.chart_of(seat), game.group_size(seat)
        cells = choose_cells(levels[seat], chart, group, rng, past[seat])
        if seat is Seat.ONE:
            seconds.append(process_time() - began)
        game = game.play(Search(seat, cells))
    own = (report for report in game.reports if report.seat is Seat.ONE)
    searches = tuple(finding.cell for report in own for finding in report.findings)
    turns = sum(seat is Seat.ONE for seat, _ in groupby(report.seat for report in game.reports))
    played = Hunt(game.fleet_of(Seat.TWO), searches, turns, tuple(seconds))
    return Duel(played, game.first is Seat.ONE, game.outcome.winner is Seat.ONE), game
