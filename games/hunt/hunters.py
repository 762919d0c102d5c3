"""Who is asking, and which hunts and challenges are theirs."""

from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet

from games.http import HtmxRequest
from games.hunt.models import Challenge, HiddenFleet, Hunt, Owned
from games.review.models import FinishedGame


@dataclass(frozen=True)
class Hunter:
    browser: str
    player_id: int | None = None

    @classmethod
    def of(cls, request: HtmxRequest) -> "Hunter":
        return cls(request.session.browser, request.user.pk)

    @property
    def owns(self) -> Q:
        """What belongs to the account, and what was begun in this browser without one."""
        guests = self._in_browser & Q(player=None)
        return guests | Q(player=self.player_id) if self.player_id else guests

    @property
    def _in_browser(self) -> Q:
        # A browser that has no name yet costs no query.
        return Q(browser__in=[self.browser] if self.browser else [])

    def is_owner_of(self, row: Owned) -> bool:
        return row.player_id == self.player_id if row.player_id else row.browser == self.browser

    @property
    def tries(self) -> QuerySet[Hunt]:
        """Signing out earns no second try, so a guest's are all that were begun in the browser."""
        hunts = Hunt.objects.filter(self.owns if self.player_id else self._in_browser)
        return hunts.order_by(F("player").asc(nulls_last=True), "pk")

    def hunt_for(self, target: HiddenFleet, *, lock: bool = False) -> Hunt | None:
        hunts = self.tries.select_for_update() if lock else self.tries
        if hunt := hunts.filter(target=target).first():
            hunt.target = target
        return hunt


@transaction.atomic
def adopt_on_signing_in(request: HtmxRequest, user: Any, **details: Any) -> None:
    """What a browser did as a guest goes to the account, so that a streak survives signing up."""
    guests = Hunter(request.session.browser).owns
    already_tried = Hunt.objects.filter(player=user).values("target")
    hunts = Hunt.objects.filter(guests).exclude(target__in=already_tried)
    reviews = FinishedGame.objects.filter(guests, key__in=hunts.values("review_key"))
    reviews.update(browser="", player=user)
    hunts.update(player=user)
    Challenge.objects.filter(guests).update(player=user)
