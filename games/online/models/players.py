"""Accounts, and the rules for their names."""

import re
from typing import Any, ClassVar
from unicodedata import category

from axes.utils import reset as forget_wrong_passwords
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.engine.elo import FIRST_RATING
from games.engine.text import normalized, without_invisibles
from games.people.names import is_visible, look_key

STANDING = ("rating", "games", "wins", "opponents")
OPPONENTS_TO_SETTLE = 3
NAME_TAKEN = _("That name is taken. Names that look the same count as one, whatever their case.")


def name_key(name: str) -> str:
    """Return the part of a name that counts when it is typed to sign in."""
    return normalized("NFKC", without_invisibles(name)).strip().casefold()


def validate_name(name: str) -> None:
    seen = without_invisibles(name)
    # Vowel signs, as in Hindi or Thai, are marks rather than letters.
    letters = seen[:1] + "".join(c for c in seen[1:] if not category(c).startswith("M"))
    # Of the format characters, only the two joiners belong in a word.
    has_controls = any(category(c) == "Cf" and c not in "\u200c\u200d" for c in name)
    if has_controls or not (is_visible(name) and re.fullmatch(r"\w[\w.-]*( [\w.-]+)*", letters)):
        raise ValidationError(
            _("Use letters, digits, spaces and . - _ only, starting with a letter or digit.")
        )


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(name_key=name_key(username or ""))

    def on_the_ladder(self) -> models.QuerySet["Player"]:
        return self.filter(games__gt=0, is_active=True).order_by("-rating", "id")

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "Player":
        player = self.model(username=self.model.normalize_username(username), **fields)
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
    # SQLite folds the case of ASCII only, so uniqueness rests on columns of its own.
    name_key = models.CharField(max_length=200, unique=True, editable=False)
    # Null if the account was let in beside an older one that now counts as looking the same.
    look_key = models.CharField(max_length=400, unique=True, null=True, blank=True, editable=False)
    # Names the form that made the account, so that sending it twice signs in.
    ticket = models.CharField(max_length=64, blank=True, editable=False)
    rating = models.IntegerField(default=FIRST_RATING)
    wins = models.PositiveIntegerField(default=0)
    games = models.PositiveIntegerField(default=0)
    opponents = models.PositiveIntegerField(default=0)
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
        if kwargs.get("update_fields") is None:
            if self._has_new_name():
                self.name_key, self.look_key = name_key(self.username), look_key(self.username)
            if not self._state.adding:
                columns = {field.name for field in self._meta.concrete_fields}
                kwargs["update_fields"] = columns - {"id", *STANDING}
        if getattr(self, "_password", None) is not None:  # Left by `set_password`.
            forget_wrong_passwords(username=name_key(self.username))
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("player", args=[self.username])

    def clean(self) -> None:
        super().clean()
        key = name_key(self.username)
        # A capital can look like another letter than its small form does, as I looks like l.
        same = Q(name_key=key) | Q(look_key__in=[look_key(self.username), look_key(key)])
        if self._has_new_name() and Player.objects.exclude(pk=self.pk).filter(same).exists():
            raise ValidationError({"username": NAME_TAKEN})

    @property
    def losses(self) -> int:
        return self.games - self.wins

    @property
    def is_provisional(self) -> bool:
        return self.opponents < OPPONENTS_TO_SETTLE

    def _has_new_name(self) -> bool:
        stored = Player.objects.filter(pk=self.pk, username=self.username)
        return self._state.adding or not stored.exists()
