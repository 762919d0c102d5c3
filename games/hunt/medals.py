"""Working out a Daily sea's medals, once for all who hunt it, and what they are called."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from django.utils.translation import gettext_lazy as _

from games.analysis.asking import Task
from games.analysis.jobs import mean_job
from games.engine.computer import Level
from games.engine.medals import Medal
from games.engine.rules import HIDER
from games.hunt.models import DailySea
from games.hunt.par import par_tasks

MEDAL_NAMES = {
    Medal.GOLD: _("Gold medal"),
    Medal.SILVER: _("Silver medal"),
    Medal.BRONZE: _("Bronze medal"),
}
MEDAL_SIGNS = {Medal.GOLD: "🥇", Medal.SILVER: "🥈", Medal.BRONZE: "🥉"}
_COLUMNS = {Level.EASY: "easy_searches", Level.NORMAL: "normal_searches"}


@contextmanager
def medal_tasks(sea: DailySea) -> Iterator[list[Task]]:
    """Yield what is left to do for par and the medals, and store what is done within the block."""
    means = [
        Task(mean_job(level, sea.rules, sea.game.fleet_of(HIDER)), partial(_keep, sea, column))
        for level, column in _COLUMNS.items()
        if getattr(sea, column) is None
    ]
    with par_tasks(sea) as par:
        yield [*par, *means]


def _keep(sea: DailySea, column: str, searches: int) -> None:
    setattr(sea, column, searches)
    sea.save(update_fields=[column])
