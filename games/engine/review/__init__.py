"""Judging the searches of a finished game. docs/review.md gives the formulas."""

from games.engine.review.grading import grade_move
from games.engine.review.moves import Move, moves_of
from games.engine.review.summary import (
    HARD_RUNS,
    Summary,
    accuracy,
    hard_run_count,
    hard_searches,
    summarise,
)
from games.engine.review.verdicts import Grade, Ground, Verdict

__all__ = [
    "HARD_RUNS",
    "Grade",
    "Ground",
    "Move",
    "Summary",
    "Verdict",
    "accuracy",
    "grade_move",
    "hard_run_count",
    "hard_searches",
    "moves_of",
    "summarise",
]
