"""A class whose lesson is puzzles, in which each hunt is a new one, the same for every pupil."""

from datetime import datetime

from games.analysis import asking
from games.analysis.jobs import Job
from games.analysis.orders import Asker
from games.classroom import classes
from games.classroom.models import Classroom
from games.engine.game import Game
from games.hunt.puzzles.shelves import secret_job
from games.play import codec


def order_ahead(classroom: Classroom, asker: Asker) -> None:
    """Have the next puzzle made while the board is open."""
    if job := _next_job(classroom):
        asking.order_ahead([job], asker)


def prepare(classroom: Classroom, asker: Asker, now: datetime) -> None:
    """Make the next puzzle the class's next fleet. No lock is held while it is awaited."""
    if not (job := _next_job(classroom)):
        return
    try:
        record = codec.encode_game(Game.hunt(*asking.result_of(job, asker)))
    except asking.BusyError:
        return  # A round that needs it then says so.
    with classes.locked(classroom, now) as locked:
        if _next_job(locked) == job:
            locked.next_fleet = record
            locked.save(update_fields=["next_fleet"])


def _next_job(classroom: Classroom) -> Job | None:
    if not (kind := classroom.setup.puzzle) or classroom.next_fleet:
        return None
    return secret_job(*kind, f"class {classroom.key} {classroom.contest.round_id}")
