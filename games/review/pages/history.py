"""The reader's recent games, and their accuracy over them."""

from datetime import datetime
from statistics import fmean

from django.core.paginator import Page
from django.urls import reverse

from games.analysis.asking import BusyError
from games.play.wording import describe_rules
from games.review import wording
from games.review.analysis import SideAnalysis
from games.review.history import GAMES_FOR_AN_OWNER
from games.review.models import FinishedGame
from games.review.pages.plots import Drawing, accuracy_plot
from games.review.pages.waiting import Waiting
from games.setup.wording import name_rules


class HistoryLine:
    """Where two players shared the browser, the accuracy is the mean of theirs."""

    def __init__(self, finished: FinishedGame) -> None:
        sides = [SideAnalysis(finished, seat) for seat in finished.own_seats]
        self.key = finished.key
        self.date = finished.stored_at
        self.match = wording.describe_match(finished)
        self.result = wording.describe_result(finished)
        self.rules = (describe_rules if finished.rules.hunt else name_rules)(finished.rules)[:2]
        self.is_graded = all(side.is_graded for side in sides)
        known = [side.accuracy for side in sides if side.accuracy is not None]
        self.accuracy = fmean(known) if known and self.is_graded else None
        self.shown_accuracy = wording.describe_accuracy(self.accuracy)


class HistoryPage:
    def __init__(self, games: Page[FinishedGame], busy: BusyError | None = None) -> None:
        self.paging, self.limit = games, GAMES_FOR_AN_OWNER
        self.entries = list(map(HistoryLine, games))
        graded = sum(entry.is_graded for entry in self.entries)
        self.url = reverse("history-accuracy")
        total = len(self.entries)
        again = f"{self.url}?page={games.number}"
        self.waiting = Waiting(again, busy, graded, total) if graded < total else None

    @property
    def trend_dates(self) -> tuple[datetime, datetime]:
        """Give the dates of the first and the last game in the trend."""
        dates = [entry.date for entry in self.entries if entry.accuracy is not None]
        return dates[-1], dates[0]

    @property
    def trend(self) -> Drawing | None:
        values = [entry.accuracy for entry in reversed(self.entries) if entry.accuracy is not None]
        return accuracy_plot(values)
