"""What the Daily sea adds to a result: a medal, the streak, the week, and tomorrow."""

from contextlib import AbstractContextManager
from datetime import UTC, date, datetime
from functools import cached_property
from typing import cast

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.analysis.asking import Task
from games.engine.medals import Medal
from games.hunt import daily
from games.hunt.daily_record import DailyRecord, describe_streak
from games.hunt.medals import MEDAL_NAMES, MEDAL_SIGNS, medal_tasks
from games.hunt.models import DailySea, end_of
from games.hunt.results import HuntResult, count_searches
from games.hunt.week import Waters, waters_of
from games.people.owners import Owner


class DailyResult(HuntResult):
    template = "hunt/daily_result.html"

    @property
    def _sea(self) -> DailySea:
        return cast(DailySea, self._hunt.target)

    @property
    def day(self) -> date:
        return self._sea.day

    def measuring(self) -> AbstractContextManager[list[Task]]:
        return medal_tasks(self._sea)

    @property
    def is_measured(self) -> bool:
        return self._sea.bars is not None

    @property
    def medal(self) -> Medal | None:
        bars = self._sea.bars
        return bars.medal_for(self.searches) if bars else None

    @property
    def verdict(self) -> str:
        """It names the medal and what the next one takes, and never a shortfall."""
        if not (bars := self._sea.bars):
            return ""
        onward = {
            Medal.GOLD: self.against_par,
            Medal.SILVER: _("Gold takes %(gold)d"),
            Medal.BRONZE: _("Silver takes %(silver)d"),
            None: _("Bronze takes %(bronze)d"),
        }
        earned = MEDAL_NAMES[self.medal] if self.medal else _("Fleet found")
        return f"{earned} · {onward[self.medal] % bars._asdict()}"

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
    def share_score(self) -> list[str]:
        medal = f"{MEDAL_SIGNS[self.medal]} {MEDAL_NAMES[self.medal]}" if self.medal else ""
        is_over_par = self.par is not None and self.searches > self.par
        par = f"{_('Par')} {self.par}" if is_over_par else self.against_par
        return [medal, count_searches(self.searches), par]

    @property
    def share_notes(self) -> list[str]:
        streak = describe_streak(self.streak)
        return [*super().share_notes, *([f"🔥 {streak}"] if self.streak > 1 else [])]

    @property
    def laurels(self) -> list[str]:
        streak = describe_streak(self.streak)
        return [_("Practice") if self.is_practice else streak, *super().laurels]
