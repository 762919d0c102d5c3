"""Puzzles: hunts that reasoning alone can finish. See docs/puzzles.md."""

from games.engine.puzzles.layouts import TooOpenError, layouts_of
from games.engine.puzzles.making import SIZES, Puzzle, Size, make_puzzle
from games.engine.puzzles.reasoning import Reasoning, explain_miss, next_step, reason, ruled_out
from games.engine.puzzles.steps import Grade, Step, Technique

__all__ = [
    "SIZES",
    "Grade",
    "Puzzle",
    "Reasoning",
    "Size",
    "Step",
    "Technique",
    "TooOpenError",
    "explain_miss",
    "layouts_of",
    "make_puzzle",
    "next_step",
    "reason",
    "ruled_out",
]
