"""Challenges: how many there may be, who tried them, and taking them back."""

from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils.translation import gettext as _

from games.hunt import tries
from games.hunt.models import Challenge, Hunt
from games.hunt.results import against_par
from games.people.owners import Owner
from games.play.presses import RefusalError
from games.review.models import FinishedGame

MOST_FOR_A_MAKER = 20
MOST_ON_A_SERVER = 10_000
MOST_ENTRIES = 200


class HunterLine(NamedTuple):
    """A line of the maker's list holds nothing of the hunter but their nickname."""

    number: int
    name: str
    searches: int
    note: str
    review_key: str


def find(key: str) -> Challenge | None:
    return Challenge.objects.live().filter(key=key).first()


def made_by(maker: Owner) -> QuerySet[Challenge]:
    return Challenge.objects.owned_by(maker).live().order_by("-created_at")


def check_room(maker: Owner) -> None:
    if made_by(maker).count() >= MOST_FOR_A_MAKER:
        message = _("You have %(count)d challenges already. Remove one under Your challenges.")
        raise RefusalError(message % {"count": MOST_FOR_A_MAKER})
    if Challenge.objects.live().count() >= MOST_ON_A_SERVER:
        raise RefusalError(_("This server holds all the challenges that it can. Try another day."))


@transaction.atomic
def enter(challenge: Challenge, hunter: Owner, name: dict[str, Any]) -> None:
    """The lock keeps a crowd from overfilling the challenge."""
    is_there = Challenge.objects.select_for_update().filter(pk=challenge.pk).first()
    if not is_there or Hunt.objects.tries_of(hunter).filter(target=challenge).exists():
        return
    if challenge.hunts.filter(is_listed=True).count() >= MOST_ENTRIES:
        message = _("This challenge is full: %(count)d people have tried it.")
        raise RefusalError(message % {"count": MOST_ENTRIES})
    tries.begin(hunter, challenge, **name)


def entries_of(challenge: Challenge) -> list[HunterLine]:
    """The best come first, and then those still searching."""
    hunts = challenge.hunts.filter(is_listed=True).order_by("-is_finished", "searches", "pk")
    games = FinishedGame.objects.filter(key__in=hunts.values("review_key"))
    reviews = set(games.values_list("key", flat=True))
    return [
        HunterLine(
            hunt.pk,
            hunt.name or _("No nickname"),
            hunt.searches,
            _note(hunt, challenge.par),
            hunt.review_key if hunt.review_key in reviews else "",
        )
        for hunt in hunts.defer("stored_state").select_related("player")
    ]


def with_news(maker: Owner) -> list[tuple[Challenge, int]]:
    """List a maker's challenges, each with the number of results that they have yet to see."""
    unseen = Q(hunts__is_listed=True, hunts__is_finished=True, hunts__is_seen_by_maker=False)
    return [(one, one.news) for one in made_by(maker).annotate(news=Count("hunts", filter=unseen))]


def note_seen(challenge: Challenge) -> None:
    unseen = challenge.hunts.filter(is_finished=True, is_seen_by_maker=False)
    # The maker's page asks every few seconds, and must not take the write lock each time.
    if unseen.exists():
        unseen.update(is_seen_by_maker=True)


def _note(hunt: Hunt, par: int | None) -> str:
    if not hunt.is_finished:
        return _("Still searching")
    return "" if par is None else against_par(hunt.searches, par)


def strike_out(hunts: QuerySet[Hunt]) -> None:
    """The hunters keep their games, and so cannot come back with the same nickname."""
    hunts.update(**Hunt.NAMELESS, is_listed=False)
