"""A match and its two sides."""

from datetime import datetime, timedelta
from functools import cached_property
from secrets import token_hex, token_urlsafe

from django.db import models
from django.db.models import Q
from django.urls import reverse

from games.engine.game import Game
from games.engine.rules import Seat
from games.engine.view import PlayerView, view_for
from games.online.models.players import Player
from games.play import codec
from games.play.controls import Controls
from games.play.presentation import Presentation
from games.play.wording import player_name

FORMAT_VERSION = 1
# A page asks far more often than this, but each sighting is a write.
SIGHTING_EVERY = timedelta(seconds=5)
AWAY_AFTER = timedelta(seconds=15)
# A page that closes may only be reloading.
AWAY_AFTER_CLOSING = timedelta(seconds=3)


def new_key() -> str:
    return token_urlsafe(16)


def new_seed() -> str:
    return token_hex()


class Match(models.Model):
    """`key` is the secret in the match's address. `version` rises with each change both sides see.

    While the match is open, `ranked` is the host's offer. `casual` is a match of Play someone.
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
    code = models.CharField(max_length=8, unique=True, null=True, blank=True)
    status = models.CharField(max_length=8, choices=Status, default=Status.OPEN)
    origin = models.CharField(max_length=16, choices=Origin, default=Origin.INVITATION)
    casual = models.BooleanField(default=False)
    ranked = models.BooleanField(default=False)
    why_unranked = models.CharField(max_length=16, choices=Unranked, blank=True)
    why_void = models.CharField(max_length=16, choices=Void, blank=True)
    state = models.JSONField()
    seed = models.CharField(max_length=64, default=new_seed)
    version = models.PositiveIntegerField(default=0)
    setup_deadline = models.DateTimeField(null=True, blank=True)
    idle_deadline = models.DateTimeField(null=True, blank=True)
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

    @cached_property
    def game(self) -> Game:
        if self.state["version"] != FORMAT_VERSION:
            raise ValueError("The match was saved by a later release.")
        return codec.decode_game(self.state)

    @cached_property
    def presentation(self) -> Presentation:
        return codec.decode_presentation(self.state["presentation"], self.game.rules)

    @cached_property
    def seats(self) -> dict[Seat, "Side"]:
        return {Seat(side.seat): side for side in self.sides.all()}

    @property
    def moves_ratings(self) -> bool:
        return self.ranked and not self.why_unranked

    @property
    def idle_limit(self) -> timedelta:
        if self.casual:
            return timedelta(seconds=60)
        return timedelta(seconds=90) if self.ranked else timedelta(minutes=10)

    @property
    def deadline(self) -> datetime | None:
        return self.setup_deadline or self.idle_deadline

    def is_late(self, now: datetime) -> bool:
        return self.deadline is not None and self.deadline <= now

    def mark(self, now: datetime) -> str:
        """Differs whenever a screen would. After the dot comes who is away, which is no news."""
        if self.status == Match.Status.OPEN:
            return str(self.version)
        sides = [self.seats[seat] for seat in Seat]
        offers = "".join(f"{side.offers_rematch(now):d}" for side in sides)
        away = "".join(f"{side.is_away(now):d}" for side in sides)
        return f"{self.version}-{self.is_late(now):d}{offers}.{away}"

    def has_news_since(self, mark: str, now: datetime) -> bool:
        return mark.partition(".")[0] != self.mark(now).partition(".")[0]

    def store(self, game: Game, presentation: Presentation) -> None:
        self.game, self.presentation = game, presentation
        self.state = {
            "version": FORMAT_VERSION,
            **codec.encode_game(game),
            "presentation": codec.encode_presentation(presentation),
        }


class Side(models.Model):
    """One seat of a match. It belongs to its account or, if it has none, to its browser.

    The seat of a deleted account has neither. `quick` overrides the browser's Quick search.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="sides")
    seat = models.PositiveSmallIntegerField()
    browser = models.CharField(max_length=64)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="sides")
    name = models.CharField(max_length=20, blank=True)
    has_made_up_name = models.BooleanField(default=False)
    hides_other_name = models.BooleanField(default=False)
    stored_controls = models.JSONField(null=True, blank=True)
    quick = models.BooleanField(null=True, blank=True)
    seen_at = models.DateTimeField(null=True, blank=True)
    has_arrived = models.BooleanField(default=False)
    missed_setup = models.BooleanField(default=False)
    has_dodged = models.BooleanField(default=False)
    is_live = models.BooleanField(default=True)
    is_ranked = models.BooleanField(default=False)
    rematch_until = models.DateTimeField(null=True, blank=True)
    earlier_wins = models.PositiveIntegerField(default=0)
    has_won = models.BooleanField(null=True, blank=True)
    rating = models.IntegerField("rating afterwards", null=True, blank=True)
    rating_change = models.IntegerField(null=True, blank=True)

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
            models.Index(fields=["browser"], condition=Q(player=None), name="guests_by_browser"),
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
        """What this side calls the other."""
        return player_name("" if self.hides_other_name else self.other.name, self.other.seat)

    @property
    def is_closed(self) -> bool:
        return not self.player_id and (self.is_ranked or not self.browser)

    @property
    def has_typed_name(self) -> bool:
        return bool(self.name) and not self.has_made_up_name

    @property
    def wins(self) -> int:
        """In this match and in those that it is a rematch of."""
        return self.earlier_wins + bool(self.has_won)

    @property
    def view(self) -> PlayerView:
        return view_for(self.match.game, Seat(self.seat))

    @property
    def controls(self) -> Controls:
        return codec.decode_controls(self.stored_controls, self.match.game, Seat(self.seat))

    def keep_controls(self, controls: Controls) -> None:
        self.change(stored_controls=codec.encode_controls(controls))

    def change(self, **fields: object) -> None:
        """Save these fields and no others, which another request may be changing."""
        for name, value in fields.items():
            setattr(self, name, value)
        Side.objects.filter(pk=self.pk).update(**fields)

    def is_away(self, now: datetime) -> bool:
        return self.seen_at is None or self.seen_at + AWAY_AFTER < now

    def is_due_a_sighting(self, now: datetime) -> bool:
        return self.seen_at is None or self.seen_at + SIGHTING_EVERY <= now

    def note_sighting(self, now: datetime) -> None:
        if self.is_away(now):
            # Coming back does not revive an offer that lapsed by leaving.
            self.change(seen_at=now, rematch_until=self.rematch_until and now)
        elif self.is_due_a_sighting(now):
            self.change(seen_at=now)

    def offers_rematch(self, now: datetime) -> bool:
        return self.rematch_until is not None and now < self.rematch_until and not self.is_away(now)


class Nickname(Side):
    """A guest's side, as the admin lists it."""

    class Meta:
        proxy = True


class Pulse(models.Model):
    """One row, which says when a server was last known to be running."""

    beat_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Pulse at {self.beat_at}"
