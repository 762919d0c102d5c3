"""What Your progress shows."""

from math import ceil
from statistics import fmean
from typing import NamedTuple

from games.engine.computer import Level
from games.engine.medals import Medal
from games.hunt.daily_record import DailyRecord
from games.hunt.medals import MEDAL_NAMES
from games.local.record import Record
from games.play.captains import CAPTAIN_NAMES
from games.play.wording import LEVEL_NAMES
from games.progress.achievements import achievements
from games.progress.played import Played, winning_runs
from games.review.pages.plots import accuracy_plot
from games.review.wording import describe_accuracy

MOST_POINTS = 30
RECENT_GAMES = 5


class Rung(NamedTuple):
    """A rung is one level of the computer, with the player's wins over it."""

    level: Level
    name: str
    captain: str
    wins: int


class ProgressPage:
    def __init__(self, games: list[Played], daily: DailyRecord, record: Record) -> None:
        self.rungs = [
            Rung(level, str(name), str(CAPTAIN_NAMES[level]), _wins_over(level, games, record))
            for level, name in LEVEL_NAMES.items()
        ]
        self.reached = next((rung for rung in reversed(self.rungs) if rung.wins), None)
        medals = daily.medals
        self.medals = [(medal, MEDAL_NAMES[medal], medals[medal]) for medal in Medal]
        self.days, self.most_days = daily.streak, daily.longest_streak
        runs = winning_runs(games)
        self.wins, self.most_wins = runs[-1], max(runs)
        self.achievements = sorted(achievements(games, medals), key=lambda one: not one.is_earned)
        self.earned = sum(one.is_earned for one in self.achievements)
        graded = [game for game in games if game.accuracy is not None]
        values = [game.accuracy or 0 for game in graded]
        self.accuracy = describe_accuracy(fmean(values[-RECENT_GAMES:])) if values else ""
        self.trend = accuracy_plot(_in_groups(values))
        self.trend_dates = [game.at for game in (*graded[:1], *graded[-1:])]


def _wins_over(level: Level, games: list[Played], record: Record) -> int:
    """The browser's record may remember wins that the history no longer holds."""
    recorded = record.wins.get(level, 0) - record.hinted.get(level, 0)
    return max(recorded, sum(game.level is level and game.is_victory for game in games))


def _in_groups(values: list[float]) -> list[float]:
    """With many games, a point is the mean of several in a row."""
    size = ceil(len(values) / MOST_POINTS) or 1
    return [fmean(values[start : start + size]) for start in range(0, len(values), size)]
