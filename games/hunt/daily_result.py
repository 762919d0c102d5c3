"""What the Daily sea adds to a result: the streak, the week, and tomorrow."""

from datetime import date, datetime
from functools import cached_property

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.hunt import daily
from games.hunt.hunters import Hunter
from games.hunt.logbook import Logbook, describe_streak
from games.hunt.results import Result
from games.hunt.week import Waters, waters_of


class DailyResult(Result):
    template = "hunt/daily_result.html"

    @property
    def day(self) -> date:
        return self._hunt.target.dailysea.day

    @property
    def is_practice(self) -> bool:
        return not self._hunt.is_listed

    @cached_property
    def logbook(self) -> Logbook:
        return Logbook(Hunter.of(self._request))

    @property
    def streak(self) -> int:
        return self.logbook.streak_on(self.day)

    @property
    def next_sea_at(self) -> datetime:
        return daily.end_of(self.logbook.today.day)

    @property
    def next_waters(self) -> Waters:
        return waters_of(self.logbook.today.day + daily.ONE_DAY)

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
