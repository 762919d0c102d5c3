"""How a finished hunt went: against par, in skill and luck, and beside the others."""

from contextlib import AbstractContextManager
from functools import cached_property

from django.conf import settings
from django.utils.formats import number_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.analysis.asking import BusyError, Task, asker_of
from games.engine.review import Summary, summarise
from games.engine.rules import HUNTER
from games.http import HtmxRequest, shareable_url
from games.hunt.models import Hunt
from games.hunt.par import par_tasks
from games.hunt.standings import Standing
from games.review.analysis import SideAnalysis, analyse
from games.review.models import FinishedGame
from games.review.pages.waiting import Waiting
from games.review.wording import describe_accuracy

_METER_LENGTH = 10


class HuntResult:
    """Par, accuracy and luck take longer than a search may, so they come by `work`."""

    template = "hunt/result.html"

    def __init__(self, request: HtmxRequest, hunt: Hunt, url: str) -> None:
        self._request = request
        self._hunt = hunt
        self._url = url
        self._busy: BusyError | None = None
        # The history keeps only so many games. An older result has no accuracy and no review.
        finished = FinishedGame.objects.filter(key=hunt.review_key).first()
        self._side = SideAnalysis(finished, HUNTER) if finished else None
        self.searches = hunt.searches

    @property
    def review_key(self) -> str:
        return self._hunt.review_key if self._side else ""

    def work(self) -> None:
        with self.measuring() as tasks:
            sides = [self._side] if self._side else []
            self._busy = analyse(sides, asker_of(self._request), first=tasks)

    def measuring(self) -> AbstractContextManager[list[Task]]:
        """Give the tasks that work out what the fleet's hunts are measured against."""
        return par_tasks(self._hunt.target)

    @property
    def is_measured(self) -> bool:
        return self.par is not None

    @property
    def waiting(self) -> Waiting | None:
        is_whole = self.is_measured and (self._side is None or self._side.is_graded)
        return None if is_whole else Waiting(f"{self._url}result/", self._busy)

    @property
    def par(self) -> int | None:
        return self._hunt.target.par

    @property
    def is_under_par(self) -> bool:
        return self.par is not None and self.searches < self.par

    @property
    def against_par(self) -> str:
        return "" if self.par is None else against_par(self.searches, self.par)

    @property
    def verdict(self) -> str:
        """The result opens with this, once it `is_measured`."""
        return self.against_par

    @cached_property
    def _summary(self) -> Summary | None:
        side = self._side
        return summarise(side.moves, side.grades) if side and side.is_graded else None

    @property
    def accuracy(self) -> str:
        return describe_accuracy(self._summary.accuracy) if self._summary else ""

    @property
    def luck(self) -> str:
        if not self._summary:
            return ""
        luck = round(self._summary.luck, 1)
        return ("+" if luck > 0 else "−" if luck else "") + number_format(abs(luck), 1)

    @cached_property
    def standing(self) -> Standing:
        return Standing(self._hunt)

    @property
    def laurels(self) -> list[str]:
        """The first screenful says this much of all that stands below it."""
        return [self.standing.description] if self.standing.total > 1 else []

    @property
    def share_text(self) -> str:
        """It holds totals only: even the order of hits and water would betray a search by rows."""
        lines = [
            f"⚓ {settings.SITE_NAME} · {self.share_title}",
            " · ".join(filter(None, self.share_score)),
            self._meter,
            " · ".join(self.share_notes),
            shareable_url(self._request, self._url),
        ]
        return "\n".join(filter(None, lines))

    @property
    def share_title(self) -> str:
        return _("Hunt")

    @property
    def share_score(self) -> list[str]:
        return [count_searches(self.searches), self.against_par]

    @property
    def share_notes(self) -> list[str]:
        return ["🍀 " + _("Luck %(luck)s") % {"luck": self.luck}] if self.luck else []

    @property
    def _meter(self) -> str:
        if not (self._summary and self._summary.accuracy is not None):
            return ""
        meter = "🟦" * round(_METER_LENGTH * self._summary.accuracy)
        words = _("Accuracy %(accuracy)s") % {"accuracy": self.accuracy}
        return f"{meter.ljust(_METER_LENGTH, '⬜')} {words}"


def count_searches(count: int) -> str:
    return ngettext("%(count)d search", "%(count)d searches", count) % {"count": count}


def against_par(searches: int, par: int) -> str:
    if searches == par:
        return _("Level with par")
    message = _("%(count)d under par") if searches < par else _("%(count)d over par")
    return message % {"count": abs(searches - par)}
