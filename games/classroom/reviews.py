"""Reviews of a class's games. Each is a copy for one browser, and its link opens for no other."""

from django.urls import reverse

from games.classroom.models import Classroom, Pupil, Table
from games.engine.rules import Seat
from games.review import history

_OPPONENTS = {Table.Kind.SHARED: "device", Table.Kind.MATCH: "online", Table.Kind.HUNT: ""}


def open_for(browser: str, classroom: Classroom, table: Table, seat: Seat | None) -> str | None:
    """The address of the review, if the game has one. `seat` is the reader's own."""
    if not (table.has_review and (game := table.closed_game)):
        return None
    one, two = (pupil.name if pupil else "" for pupil in (table.one, table.two))
    history.remember(
        key=table.review_key,
        browser=browser,
        game=game,
        seat=seat,
        opponent=_OPPONENTS.get(Table.Kind(table.kind), classroom.level),
        names=(one, two),
        presentation=classroom.setup.presentation,
        # Well past the class's own end, by which time the copy is gone.
        private_until=classroom.expires_at + history.KEPT_FOR,
    )
    return reverse("review", args=[table.review_key])


def rename(pupil: Pupil, name: str) -> None:
    for table in Table.objects.filter(Table.seating(pupil)).defer("local", "record"):
        history.rename(table.review_key, Seat.ONE if table.one_id == pupil.pk else Seat.TWO, name)
