"""The bases of every row that has an owner, a nickname, or somebody's page open on it."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any, ClassVar, Self, TypeVar

from django.conf import settings
from django.db import IntegrityError, models, transaction
from django.db.models import Q

from games.news.announcing import announce
from games.people.names import look_alike
from games.people.owners import Owner

LONGEST_NAME = 20

Row = TypeVar("Row", bound="Owned")


class OwnedQuerySet(models.QuerySet[Row]):
    """Each model's subclass says what `games.people.belongings` does with its rows."""

    def owned_by(self, owner: Owner) -> Self:
        # Empty lists spare a browser that has no name yet the query.
        browsers = [owner.browser] if owner.browser else []
        players = [owner.player_id] if owner.player_id else []
        return self.filter(Q(browser__in=browsers) | Q(player__in=players))

    def used_since(self, moment: datetime) -> Self:
        raise NotImplementedError

    def move_to(self, player: Any) -> None:
        """A row stays with its browser if the account may have only one like it, and has."""
        for row in self:
            with suppress(IntegrityError), transaction.atomic():
                row.change(**row.columns_under(player))

    def stop(self) -> None:
        """End whatever would keep other people waiting for the owner."""

    def leave_behind(self) -> None:
        """Give up the rows of a browser that is being cleared."""
        self.erase()

    def erase(self) -> None:
        """Give up the rows of an account that is being deleted."""
        self.delete()


class Owned(models.Model):
    """A row belongs to its account or else to its browser, and never names both."""

    browser = models.CharField(max_length=64, blank=True, db_index=True)
    player = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )

    class Meta:
        abstract = True

    @property
    def owner(self) -> Owner:
        return Owner(self.browser, self.player_id)

    def columns_under(self, player: Any) -> dict[str, Any]:
        """List the columns that change when the row moves to an account."""
        return {"browser": "", "player": player}

    def change(self, **columns: Any) -> None:
        """Save these columns and no others, which another request may be changing."""
        for name, value in columns.items():
            setattr(self, name, value)
        type(self)._default_manager.filter(pk=self.pk).update(**columns)


def one_for_each_owner(name: str, *within: str) -> list[models.BaseConstraint]:
    return [
        models.UniqueConstraint(fields=[*within, "player"], name=f"one_{name}_an_account"),
        models.UniqueConstraint(
            fields=[*within, "browser"], condition=~Q(browser=""), name=f"one_{name}_a_browser"
        ),
    ]


class Named(Owned):
    """An account's name is looked up and never copied, so a rename shows everywhere at once."""

    NAMELESS: ClassVar[dict[str, Any]] = {"nickname": "", "uses_account_name": False}

    nickname = models.CharField(max_length=LONGEST_NAME, blank=True, db_index=True)
    uses_account_name = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def name(self) -> str:
        if self.player and not self.player.is_active:
            return ""
        return self.player.username if self.player and self.uses_account_name else self.nickname

    def columns_under(self, player: Any) -> dict[str, Any]:
        return super().columns_under(player) | name_columns(self.nickname, player.username)


def name_columns(nickname: str, account_name: str) -> dict[str, Any]:
    """A nickname that spells the name of one's own account stands for that name."""
    is_own = bool(account_name) and look_alike(nickname, account_name)
    return {"nickname": "" if is_own else nickname, "uses_account_name": is_own}


class Attended(Owned):
    """Somebody is here for as long as their page keeps asking for news."""

    # A page asks far more often than this, but each sighting is a write.
    SIGHTING_EVERY: ClassVar[timedelta] = timedelta(seconds=5)
    AWAY_AFTER: ClassVar[timedelta] = timedelta(seconds=15)

    seen_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True

    @classmethod
    def here(cls, now: datetime) -> Q:
        return Q(seen_at__gte=now - cls.AWAY_AFTER)

    def is_away(self, now: datetime) -> bool:
        return not self.was_seen_within(self.AWAY_AFTER, now)

    def was_seen_within(self, span: timedelta, now: datetime) -> bool:
        return self.seen_at is not None and now - self.seen_at <= span

    @property
    def topic(self) -> str:
        """Those who wait for this topic learn at once when somebody who was away comes back."""
        raise NotImplementedError

    def is_due_a_sighting(self, now: datetime, hold: timedelta = timedelta()) -> bool:
        return self.seen_at is None or self.seen_at + self.SIGHTING_EVERY <= _seen_until(now, hold)

    def note_sighting(self, now: datetime, hold: timedelta = timedelta()) -> None:
        """A page that is about to wait for a `hold` counts as seen for most of that time."""
        if self.is_due_a_sighting(now, hold):
            was_away = self.is_away(now)
            self.change(seen_at=_seen_until(now, hold))
            if was_away:
                announce(self.topic)


def _seen_until(now: datetime, hold: timedelta) -> datetime:
    return max(now, now + hold - Attended.SIGHTING_EVERY)
