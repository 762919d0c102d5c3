"""A pupil's screens outside a game that is under way: waiting, the pause, and the result."""

from dataclasses import replace

from django.urls import reverse
from django.utils.translation import gettext as _

from games.classroom.models import Desk, Table
from games.classroom.sittings import in_class, name_at, seat_of
from games.engine.game import Game
from games.engine.rules import Seat
from games.engine.view import view_for
from games.play.controls import Controls, Sea
from games.play.presses import Verb
from games.play.screens.base import Button, Feedback, Screen, Seating, sentences
from games.play.screens.finished import FinishedScreen
from games.play.wording import found_in, isolated, listed


class NoticeScreen(Screen):
    """It holds nothing of the grids."""

    def __init__(
        self, kind: str, headline: str, hint: str, feedback: Feedback, go_on: Button | None = None
    ) -> None:
        super().__init__(Controls(), replace(feedback, typed="", notice=""))
        self.kind, self.headline, self.hint, self.go_on = kind, headline, hint, go_on

    @property
    def template(self) -> str:
        return "classroom/screens/notice.html"

    @property
    def look(self) -> str:
        return f"{self.kind} curtain"

    @property
    def speech(self) -> str:
        return sentences(super().speech, self.hint)


class ResultScreen(FinishedScreen):
    """The end of any game in a class, from the record that its table kept."""

    def __init__(self, desk: Desk, table: Table, game: Game, feedback: Feedback) -> None:
        is_shared, is_hunt = table.kind == Table.Kind.SHARED, table.kind == Table.Kind.HUNT
        seat = seat_of(desk, table)
        if is_shared and table.winner and table.pupil_in(Seat(table.winner)):
            seat = Seat(table.winner)
        seating = Seating(
            presentation=desk.classroom.setup.presentation,
            own_name=name_at(table, seat) if is_shared else "",
            other_name=name_at(table, seat.other),
            go_on=_practice(table),
            go_on_hint=_what_next(table),
            review_url=review_url(desk.classroom.key, table),
            **in_class(desk),
        )
        controls = Controls(shown=Sea.SEARCH if is_hunt else Sea(desk.shown))
        super().__init__(view_for(game, seat), controls, seating, feedback)
        own, other = table.tally(seat), table.tally(seat.other)
        if is_hunt and table.winner:
            self.headline, self.hint, self.closeness = found_in(own.searches), "", ""
        elif is_hunt:
            message = _("You found %(hits)d of %(cells)d ship cells.")
            self.headline = _("Time is up")
            self.hint = message % {"hits": own.hits, "cells": sum(game.rules.fleet)}
        elif table.ending == Table.Ending.LEFT:
            self.hint = _("The other player has left the class.")
        elif table.ending == Table.Ending.BELL:
            message = _("Time is up, so the hits decide: %(own)d to %(other)d.")
            self.hint = message % {"own": own.hits, "other": other.hits}
            if table.winner is None:
                self.headline, self.has_won = _("A draw"), False

    @property
    def template(self) -> str:
        return "classroom/screens/result.html"


def review_url(key: str, table: Table) -> str:
    return reverse("class-review", args=[key, table.pk]) if table.has_review else ""


def after_the_game(desk: Desk, table: Table, feedback: Feedback) -> Screen:
    if game := table.closed_game:
        return ResultScreen(desk, table, game, feedback)
    hint = sentences(_("The game ended before the first search."), _what_next(table))
    return NoticeScreen("unplayed", _("Time is up"), hint, feedback, _practice(table))


def waiting(desk: Desk, feedback: Feedback) -> Screen:
    names = listed(isolated(pupil.name) for pupil in desk.pupils.all())
    hint = _("You are in the class. The game begins here when your teacher starts the round.")
    return NoticeScreen("lobby", names, hint, feedback)


def paused(feedback: Feedback) -> Screen:
    hint = _("Your game is saved, and goes on when your teacher is ready.")
    return NoticeScreen("held", _("Eyes on the teacher"), hint, feedback)


def _practice(table: Table) -> Button | None:
    if table.round.is_over:
        return None
    has_partner = table.kind == Table.Kind.SHARED and len(table.seats) == 2
    return Button(_("Play again") if has_partner else _("Play the computer"), Verb.AGAIN)


def _what_next(table: Table) -> str:
    if table.round.is_over:
        return _("The round is over. The next one begins here.")
    return _("While the others finish, you can play a game that does not count.")
