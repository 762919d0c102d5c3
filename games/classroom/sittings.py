"""A desk at a table whose game is under way. Each kind hands the game to the mode that plays it."""

from dataclasses import replace
from datetime import datetime
from math import ceil
from secrets import choice, token_hex
from typing import TypedDict

from django.urls import reverse
from django.utils.translation import gettext as _

from games.analysis.orders import Asker
from games.classroom.models import Desk, Table
from games.engine.game import Game
from games.engine.rules import HUNTER, Seat
from games.engine.view import Phase
from games.hunt import flow as hunt_flow
from games.hunt.hunters import Hunter
from games.hunt.occasions import Occasion
from games.hunt.results import Result
from games.hunt.screens import HuntingScreen
from games.local import flow as local_flow
from games.local import formats
from games.local import screens as local_screens
from games.local.local_game import LocalGame
from games.local.saves import LocalSaves
from games.online import flow as match_flow
from games.online import lobby, referee
from games.online.visitors import Visitor
from games.play.presses import Press, Verb
from games.play.screens import SCREENS
from games.play.screens.base import Button, Feedback, Link, Screen, Seating, sentences
from games.play.wording import isolated
from games.sessions import SessionStore
from games.setup.settings import Settings


class InClass(TypedDict):
    """What a class changes in any mode's Seating."""

    quick: bool
    sound: bool
    offers_hints: bool
    can_pause: bool
    way_out: Link | None
    log_url: str


def in_class(desk: Desk) -> InClass:
    return InClass(
        quick=desk.quick,
        sound=desk.sound,
        offers_hints=False,
        can_pause=False,
        way_out=None,
        log_url=reverse("class-log", args=[desk.classroom.key]),
    )


def seat_of(desk: Desk, table: Table) -> Seat:
    """On a shared device, the first of its two."""
    return Seat.ONE if table.one and table.one.desk_id == desk.pk else Seat.TWO


def name_at(table: Table, seat: Seat) -> str:
    if pupil := table.pupil_in(seat):
        return isolated(pupil.name)
    if table.kind == Table.Kind.HUNT:
        return _("Hidden fleet")
    return _("Computer") if table.kind == Table.Kind.COMPUTER else _("Removed pupil")


class Sitting:
    """Making one begins the game if nobody has yet, for which the table must be locked."""

    seat: Seat

    def __init__(self, desk: Desk, table: Table, now: datetime) -> None:
        self.desk, self.table, self.classroom = desk, table, desk.classroom
        self.setup = self.classroom.setup
        left = self.classroom.time_left(now)
        self.seconds_to_bell = ceil(left.total_seconds()) if left else None
        # The modes are told a time that stands still in a pause, so no setup timer runs on.
        self.now = now - table.round.paused_for
        self.sit_down()

    def sit_down(self) -> None:
        raise NotImplementedError

    @property
    def game(self) -> Game:
        raise NotImplementedError

    def press(self, press: Press) -> Feedback:
        """With the table locked."""
        raise NotImplementedError

    def screen(self, feedback: Feedback) -> Screen:
        raise NotImplementedError

    def seconds_left(self, to_place: int | None) -> int | None:
        return min(filter(None, (to_place, self.seconds_to_bell)), default=None)


class _TableSaves(LocalSaves):
    """A local game that is kept at its table, where another device can take it up."""

    def __init__(self, table: Table, settings: Settings) -> None:
        super().__init__(SessionStore())
        self._table, self.settings = table, settings

    def keep_game(self, local: LocalGame) -> None:
        nameless = replace(local, setup=replace(local.setup, names=("", "")))
        self._table.local = formats.encode_game(nameless)


class LocalSitting(Sitting):
    """A pair on one device, or one pupil and the computer."""

    def sit_down(self) -> None:
        table = self.table
        self._saves = _TableSaves(table, Settings(quick=self.desk.quick))
        saved = formats.decode_game(table.local) if table.local else self._begin()
        one, two = (pupil.name if pupil else "" for pupil in (table.one, table.two))
        self._saved = replace(saved, setup=replace(saved.setup, names=(one, two)))
        self._local = self._saved.as_of(self.now.timestamp())
        self.seat = self._local.holder

    def _begin(self) -> LocalGame:
        first, is_shared = self.setup.first, self.table.kind == Table.Kind.SHARED
        if first and is_shared and self.table.round.number % 2 == 0:
            first = first.other
        setup = replace(
            self.setup, first=first, opponent=None if is_shared else self.classroom.level
        )
        local = LocalGame.start(setup, previous=None, seed=token_hex())
        local = local if is_shared else local.uncovered(self.now.timestamp())
        self._saves.keep_game(local)
        return local

    @property
    def game(self) -> Game:
        return self._local.game

    def press(self, press: Press) -> Feedback:
        now = self.now.timestamp()
        self._local, feedback = local_flow.apply_press(
            self._saves, self._saved, press, now, Asker()
        )
        return feedback

    def screen(self, feedback: Feedback) -> Screen:
        now = self.now.timestamp()
        seating = local_screens.seating(self._saves, self._local, now)
        left = self.seconds_left(seating.seconds_left)
        seating = replace(seating, seconds_left=left, **in_class(self.desk))
        return local_screens.local_screen(self._saves, self._local, feedback, now, Asker(), seating)


class MatchSitting(Sitting):
    def sit_down(self) -> None:
        table = self.table
        self.seat = seat_of(self.desk, table)
        self._match = referee.current(table.match.key if table.match else self._begin(), self.now)
        self._side = self._match.seats[self.seat]

    def _begin(self) -> str:
        table, setup = self.table, self.setup
        one, two = (Visitor(pupil.desk.token) for pupil in (table.one, table.two) if pupil)
        game = Game.start(setup.rules, setup.first or choice(list(Seat)))
        table.match = match = lobby.start_match((one, two), game, setup.presentation, self.now)
        if table.local:
            # A latecomer has taken the computer's place. The ships stay where they were put.
            match.seats[Seat.ONE].keep_controls(formats.decode_game(table.local).controls)
            table.local = None
        return str(match.key)

    @property
    def game(self) -> Game:
        return self._match.game

    def press(self, press: Press) -> Feedback:
        # Only a class can reach this match, so the table's lock does for the match's own.
        return match_flow.apply_press(self._side, press, self.desk.quick, self.now)

    def screen(self, feedback: Feedback) -> Screen:
        view, controls, deadline = self._side.view, self._side.controls, self._match.setup_deadline
        name = {"name": name_at(self.table, self.seat.other)}
        seating = Seating(
            presentation=self.setup.presentation,
            other_name=name["name"],
            go_on=Button(_("Waiting…"), Verb.LOOK),
            go_on_hint=_("Waiting for %(name)s.") % name,
            seconds_left=self.seconds_left(
                ceil((deadline - self.now).total_seconds()) if deadline else None
            ),
            **in_class(self.desk),
        )
        screen = SCREENS[view.phase](view, controls, seating, feedback)
        if view.phase is Phase.PLACING and screen.hint and not controls.preview:
            screen.hint = sentences(_("You play %(name)s.") % name, screen.hint)
        return screen


class HuntSitting(Sitting):
    seat = HUNTER

    def sit_down(self) -> None:
        assert self.table.round.fleet  # It goes only when the round ends.
        self._fleet = self.table.round.fleet
        self._hunt = hunt_flow.begin(Hunter(self.desk.token), self._fleet, is_listed=False)
        self._hunt.target, self._hunt.is_quick = self._fleet, self.desk.quick

    @property
    def game(self) -> Game:
        return self._hunt.game

    def press(self, press: Press) -> Feedback:
        url = self.classroom.get_absolute_url()
        occasion = Occasion(kind="", target=self._fleet, title="", url=url, result=Result)
        return hunt_flow.apply_press(occasion, self._hunt, press)

    def screen(self, feedback: Feedback) -> Screen:
        seating = Seating(
            presentation=self.setup.presentation,
            other_name=name_at(self.table, self.seat.other),
            seconds_left=self.seconds_to_bell,
            **in_class(self.desk),
        )
        return HuntingScreen(self._hunt.view, self._hunt.controls, seating, feedback)


SITTINGS: dict[str, type[Sitting]] = {
    Table.Kind.SHARED: LocalSitting,
    Table.Kind.COMPUTER: LocalSitting,
    Table.Kind.MATCH: MatchSitting,
    Table.Kind.HUNT: HuntSitting,
}
