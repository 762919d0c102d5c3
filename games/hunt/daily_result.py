"""What the Daily sea adds to a result: the streak, the week, and tomorrow."""

from datetime import UTC, date, datetime
from functools import cached_property

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.hunt import daily
from games.hunt.daily_record import DailyRecord, describe_streak
from games.hunt.models import end_of
from games.hunt.results import HuntResult
from games.hunt.week import Waters, waters_of
from games.people.owners import Owner


class DailyResult(HuntResult):
    template = "hunt/daily_result.html"

    @property
    def day(self) -> date:
        return self._hunt.target.dailysea.day

    @property
    def is_practice(self) -> bool:
        return not self._hunt.is_listed

    @cached_property
    def record(self) -> DailyRecord:
        return DailyRecord(Owner.of(self._request))

    @property
    def streak(self) -> int:
        return self.record.streak_on(self.day)

    @property
    def next_sea_at(self) -> datetime:
        # Python subtracts two times of one zone by the wall clock, which can skip an hour.
        return end_of(self.record.today.day).astimezone(UTC)

    @property
    def next_waters(self) -> Waters:
        return waters_of(self.record.today.day + daily.ONE_DAY)

    @property
    def share_title(self) -> str:
        parts = [_("Daily sea"), date_format(self.day)]
        return " · ".join([*parts, _("Practice")] if self.is_practice else parts)

    @property
    def share_notes(self) -> list[str]:
        streak = describe_streak(self.streak)
        return [*super().share_notes, *([f"🔥 {streak}"] if self.streak > 1 else [])]

    @property
    def laurels(self) -> list[str]:
        streak = describe_streak(self.streak)
        return [_("Practice") if self.is_practice else streak, *super().laurels]
