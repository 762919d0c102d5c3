"""Judging the searches of a finished game. docs/review.md gives the formulas."""

from games.engine.review.advice import Advice, Topic
from games.engine.review.grading import grade_move, ranked
from games.engine.review.moves import Move, moves_of
from games.engine.review.summary import (
    HARD_RUNS,
    Summary,
    accuracy,
    hard_run_count,
    hard_searches,
    hard_searches_for,
    summarise,
)
from games.engine.review.verdicts import Grade, Ground, Verdict, figure

__all__ = [
    "HARD_RUNS",
    "Advice",
    "Grade",
    "Ground",
    "Move",
    "Summary",
    "Topic",
    "Verdict",
    "accuracy",
    "figure",
    "grade_move",
    "hard_run_count",
    "hard_searches",
    "hard_searches_for",
    "moves_of",
    "ranked",
    "summarise",
]
