"""Working out par, once for all who hunt a fleet."""

from collections.abc import Iterator
from contextlib import contextmanager

from games.analysis.asking import Task
from games.analysis.jobs import hard_job
from games.engine.review import hard_run_count
from games.engine.rules import HIDER
from games.hunt.models import HiddenFleet


@contextmanager
def par_tasks(target: HiddenFleet) -> Iterator[list[Task]]:
    """Yield Hard's remaining hunts for the fleet, and store those done within the block."""
    made = len(target.hard_runs)
    runs = range(made, hard_run_count(target.rules)) if target.par is None else ()
    yield [
        Task(hard_job(target.rules, target.game.fleet_of(HIDER), run), target.hard_runs.append)
        for run in runs
    ]
    # Each run is the same whoever makes it, so an overlapping request can only repeat some.
    if len(target.hard_runs) > made:
        HiddenFleet.objects.filter(pk=target.pk).update(hard_runs=target.hard_runs)
