"""Players, matches, their two sides, and the people waiting for a ranked match."""

import re
from datetime import datetime, timedelta
from functools import cached_property
from secrets import token_hex, token_urlsafe
from typing import Any, ClassVar
from unicodedata import category, normalize

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.engine.elo import FIRST_RATING
from games.engine.game import Game
from games.engine.rules import Seat
from games.engine.view import PlayerView, view_for
from games.play import codec
from games.play.controls import Controls
from games.play.presentation import Presentation
from games.play.wording import player_name

FORMAT_VERSION = 1
STANDING = ("rating", "games", "wins")
NAME_TAKEN = _("That name is taken. Names that differ only in letter case count as the same.")


def name_key(name: str) -> str:
    return normalize("NFKC", name).strip().casefold()


def validate_name(name: str) -> None:
    # Vowel signs, as in Hindi or Thai, are marks rather than letters.
    letters = name[:1] + "".join(c for c in name[1:] if not category(c).startswith("M"))
    if not re.fullmatch(r"\w[\w.-]*( [\w.-]+)*", letters):
        raise ValidationError(
            _("Use letters, digits, spaces and . - _ only, starting with a letter or digit.")
        )


def new_key() -> str:
    return token_urlsafe(16)


def new_seed() -> str:
    return token_hex()


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(name_key=name_key(username or ""))

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "Player":
        player = self.model(username=username, **fields)
        player.set_password(password)
        player.save(using=self._db)
        return player

    def create_superuser(self, username: str, password: str | None = None) -> "Player":
        return self.create_user(username, password, is_staff=True, is_superuser=True)


class Player(AbstractBaseUser, PermissionsMixin):
    username = models.CharField(
        _("name"),
        max_length=20,
        unique=True,
        validators=[validate_name],
        error_messages={"unique": NAME_TAKEN},
    )
    # SQLite folds the case of ASCII only, so uniqueness rests on a column of its own.
    name_key = models.CharField(max_length=200, unique=True, editable=False)
    rating = models.IntegerField(default=FIRST_RATING)
    wins = models.PositiveIntegerField(default=0)
    games = models.PositiveIntegerField(default=0)
    is_active = models.BooleanField(default=True)
    is_staff = models.BooleanField(default=False)

    objects: ClassVar[PlayerManager] = PlayerManager()
    USERNAME_FIELD = "username"

    class Meta:
        indexes = [models.Index(fields=["-rating", "id"], condition=Q(games__gt=0), name="ladder")]

    def __str__(self) -> str:
        return self.username

    def save(self, *args: Any, **kwargs: Any) -> None:
        """The standing changes only if `update_fields` names it.

        A match may end while a form holds the player, and saving all of it would undo the result.
        """
        self.name_key = name_key(self.username)
        if not self._state.adding and kwargs.get("update_fields") is None:
            columns = {field.name for field in self._meta.concrete_fields}
            kwargs["update_fields"] = columns - {"id", *STANDING}
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("player", args=[self.username])

    def clean(self) -> None:
        super().clean()
        if Player.objects.exclude(pk=self.pk).filter(name_key=name_key(self.username)).exists():
            raise ValidationError({"username": NAME_TAKEN})

    @property
    def losses(self) -> int:
        return self.games - self.wins


class Match(models.Model):
    """`key` is the secret in the match's address. `version` rises with each change both sides see.

    While the match is open, `ranked` is the host's offer.
    """

    class Status(models.TextChoices):
        OPEN = "open"
        PLAYING = "playing"
        FINISHED = "finished"
        VOID = "void"

    key = models.CharField(max_length=32, unique=True, default=new_key)
    code = models.CharField(max_length=8, unique=True, null=True, blank=True)
    status = models.CharField(max_length=8, choices=Status, default=Status.OPEN)
    ranked = models.BooleanField(default=False)
    state = models.JSONField()
    seed = models.CharField(max_length=64, default=new_seed)
    version = models.PositiveIntegerField(default=0)
    setup_deadline = models.DateTimeField(null=True, blank=True)
    idle_deadline = models.DateTimeField(null=True, blank=True)
    changed_at = models.DateTimeField()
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
    def idle_limit(self) -> timedelta:
        return timedelta(seconds=90) if self.ranked else timedelta(minutes=10)

    def mark(self, now: datetime) -> str:
        """Differs whenever a screen would: after a change, or once a deadline has passed."""
        deadline = self.setup_deadline or self.idle_deadline
        return f"{self.version}-late" if deadline and deadline <= now else str(self.version)

    def store(self, game: Game, presentation: Presentation) -> None:
        self.game, self.presentation = game, presentation
        self.state = {
            "version": FORMAT_VERSION,
            **codec.encode_game(game),
            "presentation": codec.encode_presentation(presentation),
        }


class Side(models.Model):
    """One seat of a match. It belongs to its account or, if it has none, to its browser."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="sides")
    seat = models.PositiveSmallIntegerField()
    browser = models.CharField(max_length=64)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, blank=True, related_name="sides")
    name = models.CharField(max_length=20, blank=True)
    stored_controls = models.JSONField(null=True, blank=True)
    has_arrived = models.BooleanField(default=False)
    is_live = models.BooleanField(default=True)
    is_ranked = models.BooleanField(default=False)
    wants_rematch = models.BooleanField(default=False)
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
            models.Index(fields=["browser"], condition=Q(is_live=True), name="live_by_browser"),
            models.Index(fields=["player"], condition=Q(is_live=True), name="live_by_player"),
        ]

    def __str__(self) -> str:
        return player_name(self.name, self.seat)

    @property
    def other(self) -> "Side":
        return self.match.seats[Seat(self.seat).other]

    @property
    def view(self) -> PlayerView:
        return view_for(self.match.game, Seat(self.seat))

    @property
    def controls(self) -> Controls:
        return codec.decode_controls(self.stored_controls, self.match.game, Seat(self.seat))

    def keep_controls(self, controls: Controls) -> None:
        self.stored_controls = codec.encode_controls(controls)
        self.save(update_fields=["stored_controls"])


class Seeker(models.Model):
    """Somebody waiting for a ranked match, who was still there at `seen_at`."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    browser = models.CharField(max_length=64)
    since = models.DateTimeField()
    seen_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return str(self.player)
