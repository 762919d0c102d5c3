"""Working out par a slice at a time, once for all who hunt a fleet."""

from time import monotonic

from games.engine.review import hard_searches
from games.engine.rules import HUNTER
from games.hunt.models import HiddenFleet
from games.review.throttle import analysing


def work_on_par(target: HiddenFleet, address: str, seconds: float) -> None:
    """Let Hard hunt the fleet until par is known or `seconds` are up. Or a BusyError."""
    if target.par is not None:
        return
    with analysing(address, is_long=True):
        deadline = monotonic() + seconds
        while target.par is None:
            target.hard_runs.append(hard_searches(target.game, HUNTER, len(target.hard_runs)))
            if monotonic() >= deadline:
                break
    # Each run is the same whoever makes it, so an overlapping request can only repeat some.
    HiddenFleet.objects.filter(pk=target.pk).update(hard_runs=target.hard_runs)
