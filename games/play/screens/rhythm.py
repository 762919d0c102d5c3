"""When each new search lands, so that one response plays out as a turn."""

from typing import NamedTuple

from games.engine.chart import Finding
from games.engine.rules import Seat
from games.engine.view import PlayerView

# In milliseconds.
STEP = 280
BETWEEN_TURNS = 600
AFTER_SINKING = 800
BEFORE_RESULT = 1000


class Beat(NamedTuple):
    at: int
    searcher: Seat
    finding: Finding


def beats_of(view: PlayerView, reports_seen: int | None) -> list[Beat]:
    """Time the searches after the first `reports_seen`, in the order in which they were made."""
    beats: list[Beat] = []
    for report in () if reports_seen is None else view.reports[reports_seen:]:
        for finding in report.findings:
            at = _after(beats[-1], report.seat) if beats else 0
            beats.append(Beat(at, report.seat, finding))
    return beats


def _after(last: Beat, searcher: Seat) -> int:
    gap = STEP if searcher is last.searcher else BETWEEN_TURNS
    return last.at + gap + (AFTER_SINKING if last.finding.ship else 0)
