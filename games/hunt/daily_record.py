"""One player's Daily seas, day by day."""

from calendar import Calendar
from collections import Counter
from contextlib import ExitStack
from datetime import date
from itertools import count
from typing import NamedTuple

from django.utils.formats import get_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.analysis.asking import BusyError, work_on
from games.analysis.orders import Asker
from games.engine.medals import Medal
from games.hunt import daily
from games.hunt.daily import ONE_DAY
from games.hunt.medals import MEDAL_NAMES, medal_tasks
from games.hunt.models import DailySea, Hunt
from games.hunt.results import count_searches
from games.people.owners import Owner

_SEAS_AT_ONCE = 4


class Day(NamedTuple):
    """A day has no `searches` if the player has not begun its hunt."""

    day: date
    searches: int | None = None
    is_finished: bool = False
    was_on_the_day: bool = False
    sea: DailySea | None = None

    @property
    def medal(self) -> Medal | None:
        bars = self.sea.bars if self.sea and self.is_finished else None
        return bars.medal_for(self.searches or 0) if bars else None

    @property
    def url(self) -> str:
        return daily.url_of(self.day) if daily.is_open(self.day) else ""

    @property
    def look(self) -> str:
        if not self.is_finished:
            return "unplayed" if self.searches is None else "begun"
        return "done" if self.was_on_the_day else "practised"

    @property
    def figure(self) -> str:
        if self.searches is None:
            return ""
        return str(self.searches) if self.is_finished else "…"

    @property
    def state(self) -> str:
        if self.searches is None:
            return _("Not played")
        if not self.is_finished:
            return _("Under way")
        medal = [str(MEDAL_NAMES[self.medal])] if self.medal else []
        practice = [] if self.was_on_the_day else [_("Practice")]
        return " · ".join([count_searches(self.searches), *medal, *practice])


class DailyRecord:
    def __init__(self, owner: Owner) -> None:
        hunts = Hunt.objects.tries_of(owner).filter(target__dailysea__isnull=False)
        rows = list(hunts.reverse().values_list("target", "searches", "is_finished", "is_listed"))
        seas = DailySea.objects.in_bulk([row[0] for row in rows])
        # Reversed, so that of two tries on one day the one that is played on is kept.
        self._entries = {
            seas[pk].day: Day(seas[pk].day, searches, is_finished, is_listed, seas[pk])
            for pk, searches, is_finished, is_listed in rows
            if pk in seas
        }
        self.today = self.on(daily.today())

    @property
    def unmeasured(self) -> list[DailySea]:
        """List the seas that the player has finished, whose medals are not yet worked out."""
        finished = (entry.sea for entry in self._entries.values() if entry.is_finished)
        return [sea for sea in finished if sea and sea.bars is None]

    def measure(self, asker: Asker) -> BusyError | None:
        """Work further on those medals, and say why some of it has to wait."""
        if not (seas := self.unmeasured[:_SEAS_AT_ONCE]):
            return None
        with ExitStack() as stack:
            tasks = [task for sea in seas for task in stack.enter_context(medal_tasks(sea))]
            return work_on(tasks, asker)

    @property
    def medals(self) -> Counter[Medal]:
        """Only those won on the day count, as a practice fleet may be known."""
        won = (entry.medal for entry in self._entries.values() if entry.was_on_the_day)
        return Counter(medal for medal in won if medal)

    @property
    def longest_streak(self) -> int:
        ends = (day for day in self._entries if self.on(day + ONE_DAY).look != "done")
        return max(map(self.streak_on, ends), default=0)

    def on(self, day: date) -> Day:
        return self._entries.get(day, Day(day))

    @property
    def streak(self) -> int:
        """It counts days in a row with a finished try. Today breaks it only once it is over."""
        day = self.today.day
        return self.streak_on(day) or self.streak_on(day - ONE_DAY)

    @property
    def streak_in_words(self) -> str:
        return describe_streak(self.streak)

    @property
    def news(self) -> list[str]:
        """Somebody with neither a streak nor a try today has none."""
        today = _("Today’s sea: %(state)s") % {"state": self.today.state}
        if self.streak:
            return [today, self.streak_in_words]
        return [] if self.today.searches is None else [today]

    def streak_on(self, day: date) -> int:
        return next(days for days in count() if self.on(day - days * ONE_DAY).look != "done")

    @property
    def left_over(self) -> Day | None:
        """Yesterday's try is left over if midnight came before it was finished."""
        entry = self.on(self.today.day - ONE_DAY)
        return entry if entry.was_on_the_day and not entry.is_finished else None

    @property
    def last_week(self) -> list[Day]:
        return [self.on(self.today.day - days * ONE_DAY) for days in reversed(range(7))]

    def weeks_of(self, month: date) -> list[list[Day]]:
        # Django counts the days of the week from Sunday, and Python from Monday.
        calendar = Calendar((get_format("FIRST_DAY_OF_WEEK") - 1) % 7)
        weeks = calendar.monthdatescalendar(month.year, month.month)
        return [list(map(self.on, week)) for week in weeks]


def describe_streak(days: int) -> str:
    return ngettext("Streak: %(count)d day", "Streak: %(count)d days", days) % {"count": days}
