"""A match and its two sides."""

from datetime import datetime, timedelta
from functools import cached_property
from secrets import token_urlsafe
from typing import Any, Self

from django.db import models
from django.db.models import Prefetch, Q
from django.urls import reverse
from django.utils import timezone

from games.engine.rules import Seat
from games.news.announcing import announce
from games.online.models.players import Player
from games.people.codes import Joinable
from games.people.models import Attended, Named, OwnedQuerySet
from games.people.owners import Owner
from games.play import codec
from games.play.clock import Clock
from games.play.models import StoredGame
from games.play.outages import outages
from games.play.paces import Pace
from games.play.wording import player_name
from games.review.models import Reviewed

RANKED_TURN_SECONDS = 90
INVITATION_LIFETIME = timedelta(days=1)
# An invitation or a rematch, for somebody who may look in only every few days.
SLOW_OFFER_LASTS = timedelta(days=7)


def new_key() -> str:
    return token_urlsafe(16)


def _topic_of(match_id: int) -> str:
    return f"match-{match_id}"


class Match(StoredGame, Joinable, Reviewed):
    """`key` is the secret in the match's URL. `version` rises with each change both sides see.

    While the match is open, `ranked` is the inviter's offer. `casual` is a match of Play someone.
    Neither kind goes by its `pace`. Others can watch for as long as there is a `watch_key`.
    """

    class Status(models.TextChoices):
        OPEN = "open"
        PLAYING = "playing"
        FINISHED = "finished"
        VOID = "void"

    class Origin(models.TextChoices):
        INVITATION = "invitation"
        QUEUE = "queue"
        ARRANGED = "arranged"
        REMATCH = "rematch"

    class Unranked(models.TextChoices):
        """Why a match that somebody wanted ranked moves no rating."""

        WITHDRAWN = "withdrawn"
        DECLINED = "declined"
        PAIR_LIMIT = "pair-limit"

    class Void(models.TextChoices):
        CANCELLED = "cancelled"
        EXPIRED = "expired"
        LEFT = "left"
        TIMED_OUT = "timed-out"
        ACCOUNT_CLOSED = "account-closed"
        BY_THE_HOST = "by-the-host"

    key = models.CharField(max_length=32, unique=True, default=new_key)
    status = models.CharField(max_length=8, choices=Status, default=Status.OPEN)
    origin = models.CharField(max_length=16, choices=Origin, default=Origin.INVITATION)
    casual = models.BooleanField(default=False)
    ranked = models.BooleanField(default=False)
    pace = models.CharField(max_length=3, choices=Pace, default=Pace.TEN_MINUTES)
    watch_key = models.CharField(max_length=32, unique=True, null=True, blank=True)
    why_unranked = models.CharField(max_length=16, choices=Unranked, blank=True)
    why_void = models.CharField(max_length=16, choices=Void, blank=True)
    version = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True, blank=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True)

    class Meta:
        verbose_name_plural = "matches"
        indexes = [models.Index(fields=["status", "changed_at"], name="match_age")]

    def __str__(self) -> str:
        return f"Match {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.key])

    @property
    def invitation_url(self) -> str:
        return self.get_absolute_url()

    @cached_property
    def seats(self) -> dict[Seat, "Side"]:
        is_fetched = "sides" in getattr(self, "_prefetched_objects_cache", ())
        sides = self.sides.all() if is_fetched else self.sides.select_related("player")
        return {Seat(side.seat): side for side in sorted(sides, key=lambda side: side.seat)}

    def side_of(self, owner: Owner) -> "Side | None":
        return next((side for side in self.seats.values() if owner.includes(side.owner)), None)

    @property
    def topic(self) -> str:
        return _topic_of(self.pk)

    @property
    def audience_topic(self) -> str:
        """Only the players wait for it, or each watcher who came would wake all the others."""
        return f"audience-{self.pk}"

    @property
    def is_in_play(self) -> bool:
        return self.status in {Match.Status.PLAYING, Match.Status.FINISHED}

    @property
    def moves_ratings(self) -> bool:
        return self.ranked and not self.why_unranked

    @property
    def is_friendly(self) -> bool:
        """The players chose each other and the clock."""
        return not (self.casual or self.ranked)

    @property
    def is_slow(self) -> bool:
        return Pace(self.pace).is_slow

    @property
    def turn_seconds(self) -> int | None:
        if self.casual:
            return 60
        return RANKED_TURN_SECONDS if self.ranked else Pace(self.pace).turn_seconds

    @property
    def invitation_lifetime(self) -> timedelta:
        return SLOW_OFFER_LASTS if self.is_slow else INVITATION_LIFETIME

    def clock(self, now: datetime) -> Clock | None:
        """It is read without replaying the game, so that a poll can afford it."""
        clock = codec.decode_clock(self.stored_state.get("clock"))
        return clock.without(outages(now)) if clock and clock.running_since else None

    def is_late(self, now: datetime) -> bool:
        return (clock := self.clock(now)) is not None and clock.has_run_out(now)

    @classmethod
    def with_names(cls) -> models.QuerySet["Match"]:
        sides = Prefetch("sides", Side.objects.select_related("player"))
        return cls.objects.defer("stored_state").prefetch_related(sides)

    def names_for(self, seat: int | None) -> tuple[str, str]:
        hides = seat and self.seats[Seat(seat)].hides_other_name
        one, two = ("" if hides and s != seat else self.seats[s].name for s in Seat)
        return one, two


class SideQuerySet(OwnedQuerySet["Side"]):
    def live(self) -> Self:
        return self.filter(is_live=True).select_related("match").order_by("-pk")

    def their_match(self) -> Match | None:
        """Read the match that has just these sides, with them and their players, in one query."""
        if not (sides := list(self.select_related("match", "player"))):
            return None
        match = sides[0].match
        match.seats = {Seat(side.seat): side for side in sorted(sides, key=lambda s: s.seat)}
        for side in sides:
            side.match = match
        return match

    def current(self) -> Self:
        """Add to the live ones those whose end their owner has yet to see."""
        sides = self.filter(Q(is_live=True) | Q(has_news=True))
        return sides.select_related("match").order_by("-pk")

    def announce(self) -> None:
        """Tell the pages that have any of these sides' matches open."""
        has_player = Q(match__sides__seen_at__gt=timezone.now() - Side.AWAY_AFTER)
        watched = self.filter(has_player | Q(match__watch_key__isnull=False))
        announce(*{side.topic for side in watched.only("match")})

    def used_since(self, moment: datetime) -> Self:
        return self.filter(Q(match__changed_at__gt=moment) | Q(is_live=True, seen_at__gt=moment))

    def move_to(self, player: Any) -> None:
        from games.online import referee  # It imports this module.

        # Nobody plays against their own account.
        for side in self.exclude(match__sides__player=player).select_related("match"):
            # A match that is ending files its review under whoever then has the seat.
            with referee.locked(side.match.key, timezone.now()):
                side.change(**side.columns_under(player))
                announce(side.topic)

    def stop(self) -> None:
        """Resigning keeps nobody waiting, and dodges no loss."""
        from games.online import referee

        for side in self.live():
            why = Match.Void.ACCOUNT_CLOSED if side.player_id else Match.Void.LEFT
            with referee.locked(side.match.key, now := timezone.now()) as match:
                referee.resign(match.seats[Seat(side.seat)], now, why)
        self.update(rematch_until=None, has_news=False)

    def leave_behind(self) -> None:
        self.filter(has_made_up_name=False).update(**Side.NAMELESS)
        self.announce()

    def erase(self) -> None:
        """The match stays, for the other side."""
        self.leave_behind()
        self.update(browser="", player=None)


class Side(Named, Attended):
    """A side is one seat of a match, and has no owner once its account is deleted.

    `secret` is in a guest's private link. A side `has_news` from the end of a slow match, or an
    offer of a rematch, until its owner has looked.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="sides")
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="sides")
    has_made_up_name = models.BooleanField(default=False)
    hides_other_name = models.BooleanField(default=False)
    has_arrived = models.BooleanField(default=False)
    has_dodged = models.BooleanField(default=False)
    has_news = models.BooleanField(default=False)
    secret = models.CharField(max_length=32, blank=True)
    is_live = models.BooleanField(default=True)
    is_ranked = models.BooleanField(default=False)
    rematch_until = models.DateTimeField(null=True, blank=True)
    earlier_wins = models.PositiveIntegerField(default=0)
    has_won = models.BooleanField(null=True, blank=True)
    rating = models.IntegerField("rating afterwards", null=True, blank=True)
    rating_change = models.IntegerField(null=True, blank=True)

    objects = SideQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "seat"], name="one_side_a_seat"),
            models.UniqueConstraint(
                fields=["player"],
                condition=Q(is_live=True, is_ranked=True),
                name="one_ranked_match_at_a_time",
            ),
        ]
        indexes = [
            models.Index(fields=["seen_at"], condition=Q(is_live=True), name="live_by_sighting"),
            models.Index(fields=["player"], condition=Q(is_live=True), name="live_by_player"),
            models.Index(
                fields=["rematch_until"],
                condition=Q(rematch_until__isnull=False),
                name="rematch_offers",
            ),
        ]

    def __str__(self) -> str:
        return player_name(self.name, self.seat)

    @property
    def other(self) -> "Side":
        return self.match.seats[Seat(self.seat).other]

    @property
    def other_name(self) -> str:
        """This side calls the other by it."""
        return player_name("" if self.hides_other_name else self.other.name, self.other.seat)

    @property
    def is_closed(self) -> bool:
        return not (self.player.is_active if self.player else self.browser)

    @property
    def has_typed_name(self) -> bool:
        return bool(self.name) and not self.has_made_up_name

    @property
    def wins(self) -> int:
        """They count this match and those that it is a rematch of."""
        return self.earlier_wins + bool(self.has_won)

    def columns_under(self, player: Any) -> dict[str, Any]:
        """An account plays under its own name, except where a stranger knows a made-up one."""
        is_own = not self.has_made_up_name
        name = {"nickname": "" if is_own else self.nickname, "uses_account_name": is_own}
        return super().columns_under(player) | name | {"secret": ""}

    @property
    def topic(self) -> str:
        return _topic_of(self.match_id)

    def note_sighting(self, now: datetime, hold: timedelta = timedelta()) -> None:
        if self.rematch_until and self._has_left(now):
            # Coming back does not revive an offer that lapsed by leaving.
            self.change(rematch_until=now)
        super().note_sighting(now, hold)

    def offers_rematch(self, now: datetime) -> bool:
        is_open = self.rematch_until is not None and now < self.rematch_until
        return is_open and not self._has_left(now)

    def note_news_seen(self) -> None:
        if self.has_news:
            self.change(has_news=False)

    def _has_left(self, now: datetime) -> bool:
        """In a slow match, being away is not leaving."""
        return self.is_away(now) and not self.match.is_slow


class Nickname(Side):
    """The admin lists a guest's side as a nickname."""

    class Meta:
        proxy = True
