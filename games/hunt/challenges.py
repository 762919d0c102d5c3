"""Challenges: how many there may be, who tried them, and taking them back."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.hunt import flow
from games.hunt.hunters import Hunter
from games.hunt.models import CHALLENGE_LIFETIME, Challenge, Hunt
from games.hunt.results import against_par
from games.play.presses import RefusalError
from games.review.models import FinishedGame

MOST_FOR_A_MAKER = 20
MOST_ON_A_SERVER = 10_000
MOST_ENTRIES = 200


class Entry(NamedTuple):
    """A line of the maker's list. It holds nothing of the hunter but their nickname."""

    number: int
    name: str
    searches: int
    note: str
    review_key: str


def live() -> QuerySet[Challenge]:
    return Challenge.objects.filter(created_at__gt=timezone.now() - CHALLENGE_LIFETIME)


def made_by(maker: Hunter) -> QuerySet[Challenge]:
    """Newest first."""
    return live().filter(maker.owns).order_by("-created_at")


def check_room(maker: Hunter) -> None:
    if made_by(maker).count() >= MOST_FOR_A_MAKER:
        message = _("You have %(count)d challenges already. Remove one under Your challenges.")
        raise RefusalError(message % {"count": MOST_FOR_A_MAKER})
    if live().count() >= MOST_ON_A_SERVER:
        raise RefusalError(_("This server holds all the challenges that it can. Try another day."))


@transaction.atomic
def enter(challenge: Challenge, hunter: Hunter, name: str) -> None:
    """Or a RefusalError. The lock keeps a crowd from overfilling it."""
    if not live().select_for_update().filter(pk=challenge.pk).first() or hunter.hunt_for(challenge):
        return
    if challenge.hunts.filter(is_listed=True).count() >= MOST_ENTRIES:
        message = _("This challenge is full: %(count)d people have tried it.")
        raise RefusalError(message % {"count": MOST_ENTRIES})
    flow.begin(hunter, challenge, name=name)


def entries_of(challenge: Challenge) -> list[Entry]:
    """The best first, and then those still searching."""
    hunts = challenge.hunts.filter(is_listed=True).order_by("-is_finished", "searches", "pk")
    games = FinishedGame.objects.filter(key__in=hunts.values("review_key"))
    reviews = set(games.values_list("key", flat=True))
    return [
        Entry(
            hunt.pk,
            hunt.name or _("No nickname"),
            hunt.searches,
            _note(hunt, challenge.par),
            hunt.review_key if hunt.review_key in reviews else "",
        )
        for hunt in hunts.defer("actions", "stored_controls")
    ]


def _note(hunt: Hunt, par: int | None) -> str:
    if not hunt.is_finished:
        return _("Still searching")
    return "" if par is None else against_par(hunt.searches, par)


def strike_out(hunts: QuerySet[Hunt]) -> None:
    """The hunters keep their games, and so cannot come back with the same nickname."""
    hunts.update(name="", is_listed=False)
