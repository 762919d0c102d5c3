"""A game is its rules plus a list of actions. This module alone holds both fleets."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce
from typing import TypeVar

from games.engine.actions import Action, ConfirmFleet, Forfeit, Outcome, Reason, Report, Search
from games.engine.chart import Chart, Finding, Result
from games.engine.errors import (
    FleetConfirmedError,
    GameOverError,
    GroupSizeError,
    HunterFleetError,
    OutOfTurnError,
    RepeatedCellError,
    StillPlacingError,
)
from games.engine.fleet import Fleet, check_fleet, find, opening_chart
from games.engine.rules import HIDER, HUNTER, Rules, Seat, TurnRule

T = TypeVar("T")


@dataclass(frozen=True, repr=False)  # No repr: a log line must not spell out a fleet.
class Game:
    """Make one with `start`, `hunt` or `replay`, and move it on with `play`."""

    rules: Rules
    first: Seat
    turn: Seat
    _charts: tuple[Chart, Chart]
    _fleets: tuple[Fleet, Fleet] = ((), ())
    actions: tuple[Action, ...] = ()
    reports: tuple[Report, ...] = ()
    outcome: Outcome | None = None

    @classmethod
    def start(cls, rules: Rules, first: Seat = Seat.ONE) -> "Game":
        first = HUNTER if rules.hunt else first
        return cls(rules, first, first, (Chart(rules), Chart(rules)))

    @classmethod
    def hunt(cls, rules: Rules, fleet: Fleet) -> "Game":
        """A hunt for `fleet`, ready for its first search."""
        return cls.start(rules.as_hunt()).play(ConfirmFleet(HIDER, fleet))

    @classmethod
    def replay(cls, rules: Rules, first: Seat, actions: Iterable[Action]) -> "Game":
        return reduce(cls.play, actions, cls.start(rules, first))

    @property
    def is_placing(self) -> bool:
        return not all(self.fleet_of(seat.other) for seat in self.rules.searchers)

    @property
    def fewest_searches(self) -> int:
        """How many more the hunter needs, with no miss."""
        chart = self.chart_of(HUNTER)
        return sum(self.rules.fleet) - len(chart.searched - chart.water)

    def fleet_of(self, seat: Seat) -> Fleet:
        """Empty until that seat confirms it."""
        return self._fleets[seat - 1]

    def chart_of(self, seat: Seat) -> Chart:
        """What `seat` has found on the other side's sea."""
        return self._charts[seat - 1]

    def group_size(self, seat: Seat) -> int:
        """How many cells the next search of `seat` must hold."""
        if self.rules.turn_rule is not TurnRule.SALVO:
            return 1
        unsearched = self.rules.size**2 - len(self.chart_of(seat).searched)
        return min(len(self.chart_of(seat.other).afloat), unsearched)

    def play(self, action: Action) -> "Game":
        """The game after `action`, or an IllegalActionError."""
        if self.outcome:
            raise GameOverError
        match action:
            case ConfirmFleet():
                return self._confirm(action)
            case Search():
                return self._search(action)
            case Forfeit():
                return self._forfeit(action)

    def _confirm(self, action: ConfirmFleet) -> "Game":
        if self.fleet_of(action.seat):
            raise FleetConfirmedError
        if action.seat.other not in self.rules.searchers:
            raise HunterFleetError
        check_fleet(self.rules, action.fleet)
        fleets = _with_side(self._fleets, action.seat, action.fleet)
        chart = opening_chart(self.rules, action.fleet)
        charts = _with_side(self._charts, action.seat.other, chart)
        return replace(self, _charts=charts, _fleets=fleets, actions=(*self.actions, action))

    def _search(self, action: Search) -> "Game":
        self._check_search(action)
        seat = action.seat
        chart = self.chart_of(seat)
        findings: list[Finding] = []
        for cell in action.cells:
            findings.append(find(self.fleet_of(seat.other), chart, cell))
            chart = chart.after(findings[-1])
            if chart.is_cleared:
                break
        keeps_turn = self.rules.hunt or (
            self.rules.turn_rule is TurnRule.HIT_AGAIN and findings[-1].result is not Result.WATER
        )
        return replace(
            self,
            turn=seat if keeps_turn else seat.other,
            _charts=_with_side(self._charts, seat, chart),
            actions=(*self.actions, action),
            reports=(*self.reports, Report(seat, tuple(findings))),
            outcome=Outcome(seat, Reason.FLEET_FOUND) if chart.is_cleared else None,
        )

    def _forfeit(self, action: Forfeit) -> "Game":
        if self.is_placing:
            raise StillPlacingError
        if action.seat not in self.rules.searchers:
            raise OutOfTurnError
        reason = Reason.TIMED_OUT if action.timed_out else Reason.RESIGNED
        outcome = Outcome(action.seat.other, reason)
        return replace(self, actions=(*self.actions, action), outcome=outcome)

    def _check_search(self, action: Search) -> None:
        if self.is_placing:
            raise StillPlacingError
        if action.seat is not self.turn:
            raise OutOfTurnError
        if len(action.cells) != (expected := self.group_size(action.seat)):
            raise GroupSizeError(expected, len(action.cells))
        for position, cell in enumerate(action.cells):
            self.chart_of(action.seat).check_searchable(cell)
            if cell in action.cells[:position]:
                raise RepeatedCellError(cell)


def _with_side(pair: tuple[T, T], seat: Seat, value: T) -> tuple[T, T]:
    return (value, pair[1]) if seat is Seat.ONE else (pair[0], value)
