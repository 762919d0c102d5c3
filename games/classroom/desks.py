"""What a desk should be doing now, and what a press on its screen does."""

from contextlib import nullcontext
from dataclasses import replace
from datetime import datetime, timedelta
from typing import NamedTuple, TypeVar

from django.db import transaction
from django.db.models import Model, QuerySet
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from games.classroom import mistakes, rounds, screens
from games.classroom.models import CLASS_LIFETIME, Desk, Table
from games.classroom.sittings import SITTINGS, Sitting
from games.engine.rules import Seat
from games.play.controls import Sea
from games.play.presses import Press, Verb
from games.play.screens.base import Feedback, Screen

# A page asks far more often than this, but each sighting is a write.
SIGHTING_EVERY = timedelta(seconds=10)
# What the modes offer elsewhere, and a class does not.
_NOT_IN_CLASS = {Verb.PAUSE, Verb.HINT, Verb.CLAIM, Verb.REMATCH, Verb.NAME, Verb.AGAIN}

_Row = TypeVar("_Row", bound=Model)


class Mark(NamedTuple):
    """Differs whenever a desk's screen would."""

    table: int | None
    table_version: int | None
    class_version: int

    def __str__(self) -> str:
        return ".".join(str(part or 0) for part in self)

    def shares(self, parts: int, seen: str) -> bool:
        """Whether it begins as the mark that a screen has `seen` does."""
        return str(self).split(".")[:parts] == seen.split(".")[:parts]


class Scene(NamedTuple):
    """A desk `is_waiting` if only somebody else can move its screen on."""

    screen: Screen
    mark: Mark
    is_waiting: bool


class Visit(NamedTuple):
    """What a request says of the screen that sent it: its mark, and the reports that it showed."""

    seen: str = ""
    told: int | None = None


def find(key: str, browser: str, now: datetime) -> Desk | None:
    """The browser's desk, after any bell that is due, and seated if a round is running."""
    desks = Desk.objects.select_related("classroom__round").filter(
        classroom__key=key, classroom__opened_at__gt=now - CLASS_LIFETIME, browser=browser
    )
    if not (desk := _only(desks) if browser else None):
        return None
    note_sighting(desk.token, desk.seen_at, now)
    if desk.classroom.is_bell_due(now) or (desk.classroom.running_round and not desk.table_id):
        with rounds.locked(key, now) as classroom:
            rounds.seat_latecomer(classroom, desk, now)
        return _only(desks)
    return desk


def glance(token: str, now: datetime) -> Mark | None:
    """The desk's mark in one query, and no session. None if there is more to do than compare."""
    rows = Desk.objects.filter(token=token).values_list(
        Coalesce("practice", "table"),
        Coalesce("practice__version", "table__version"),
        "classroom__version",
        "classroom__bell_at",
        "classroom__paused_at",
        "seen_at",
    )
    for table, table_version, class_version, bell_at, paused_at, seen_at in rows:
        note_sighting(token, seen_at, now)
        if not (bell_at and bell_at <= (paused_at or now)):
            return Mark(table, table_version, class_version)
    return None


def note_sighting(token: str, seen_at: datetime, now: datetime) -> None:
    if seen_at + SIGHTING_EVERY <= now:
        Desk.objects.filter(token=token).update(seen_at=now)


def table_of(desk: Desk, *, lock: bool = False) -> Table | None:
    tables = Table.objects.filter(pk=desk.table_number or 0)
    if lock and not tables.select_for_update().values_list("pk"):
        return None
    # Asked apart, as PostgreSQL would not read the joined rows again after waiting for the lock.
    return _only(tables.select_related("round__fleet", "match", "one", "two"))


def _only(rows: QuerySet[_Row]) -> _Row | None:
    """`first()` would order them, which Django is slow to compile for so many joined columns."""
    return next(iter(rows.order_by()), None)


def look(desk: Desk, visit: Visit, feedback: Feedback, now: datetime) -> Scene:
    table, sitting = table_of(desk), None
    if table and not (table.ending or desk.classroom.paused_at):
        # Only then can looking change a game: by beginning it, or by its setup timer.
        may_change = any(table.tally(seat).is_placing for seat in Seat) or not table.record
        with transaction.atomic() if may_change else nullcontext():
            table = table_of(desk, lock=True) if may_change else table
            if table and not table.ending:
                sitting = SITTINGS[table.kind](desk, table, now)
                if may_change and table.note(sitting.game, now):
                    table.save()
    return _scene(desk, table, sitting, visit, feedback)


def press(desk: Desk, visit: Visit, pressed: Press, now: datetime) -> Scene:
    if desk.pressed_at + SIGHTING_EVERY <= now:
        desk.change(pressed_at=now)
    if pressed.verb in {Verb.QUICK, Verb.SOUND}:
        desk.change(**{pressed.verb.value: pressed.argument == "on"})
        pressed = replace(pressed, verb=Verb.LOOK)
    # Revisions start afresh at each table, so a screen of an earlier one must not press here.
    is_here = not visit.seen or Mark(desk.table_number, 0, 0).shares(1, visit.seen)
    if not is_here or desk.classroom.paused_at:
        return look(desk, visit, Feedback(), now)
    sitting, feedback = None, Feedback()
    with transaction.atomic():
        table = table_of(desk, lock=True)
        if table and not table.ending:
            sitting = SITTINGS[table.kind](desk, table, now)
            feedback = _play(sitting, pressed)
            if table.note(sitting.game, now) or table.local:
                table.save()
    if table and not sitting:
        return _after_the_game(desk, table, visit, pressed, now)
    return _scene(desk, table, sitting, visit, feedback)


def _play(sitting: Sitting, pressed: Press) -> Feedback:
    if pressed.verb in _NOT_IN_CLASS:
        return Feedback(notice=_("That cannot be done in a class."))
    feedback = sitting.press(pressed)
    mistakes.note(sitting, pressed, feedback)
    return feedback


def _after_the_game(desk: Desk, table: Table, visit: Visit, pressed: Press, now: datetime) -> Scene:
    if pressed.verb is Verb.SHOW and pressed.argument in set(Sea):
        desk.change(shown=pressed.argument)
    elif pressed.verb is Verb.AGAIN:
        with rounds.locked(desk.classroom.key, now) as classroom:
            rounds.begin_practice(classroom, desk, table.pk, now)
        return look(find(classroom.key, desk.browser, now) or desk, visit, Feedback(), now)
    return _scene(desk, table, None, visit, Feedback())


def _scene(
    desk: Desk, table: Table | None, sitting: Sitting | None, visit: Visit, feedback: Feedback
) -> Scene:
    classroom = desk.classroom
    mark = Mark(*((table.pk, table.version) if table else (0, 0)), classroom.version)
    if classroom.paused_at:
        return Scene(screens.paused(feedback), mark, is_waiting=True)
    if table is None:
        return Scene(screens.waiting(desk, feedback), mark, is_waiting=True)
    # News of the other fleet must not interrupt somebody who is still placing their own.
    is_busy = sitting and table.tally(sitting.seat).is_placing and mark.shares(1, visit.seen)
    if visit.seen and feedback.told is None and not (is_busy or mark.shares(2, visit.seen)):
        # The searches that the screen has yet to show or, at a new table, just its headline.
        told = len(table.game.reports) if table.game else 0
        is_same_table = mark.shares(1, visit.seen) and visit.told is not None
        feedback = replace(feedback, told=visit.told if is_same_table else told)
    if sitting is None or table.ending:
        screen = screens.after_the_game(desk, table, feedback)
        return Scene(screen, mark, is_waiting=table.round.is_over)
    is_waiting = table.kind == Table.Kind.MATCH and not table.tally(sitting.seat).is_awaited
    return Scene(sitting.screen(feedback), mark, is_waiting)
