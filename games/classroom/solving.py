"""How a class has done at its puzzles: those solved, the misses and the hints."""

from collections import defaultdict
from dataclasses import dataclass, field

from games.classroom.learning import Lesson, lesson_of
from games.classroom.models import Classroom
from games.rounds.standings import GameResult, Part, Standings


@dataclass
class PuzzleCounts:
    """Each of the `puzzles` that were set counts once for each pupil, begun or not."""

    puzzles: int = 0
    solved: int = 0
    misses: int = 0
    hints: int = 0

    def add(self, part: Part | None) -> None:
        self.puzzles += 1
        if part:
            self.solved += part.result is GameResult.FOUND
            self.misses += part.progress.misses
            self.hints += part.progress.hints


@dataclass
class SolvingRecord:
    """A record is that of one pupil, or of the whole class."""

    total: PuzzleCounts = field(default_factory=PuzzleCounts)
    by_lesson: dict[Lesson, PuzzleCounts] = field(default_factory=dict)

    def add(self, lesson: Lesson, part: Part | None) -> None:
        self.total.add(part)
        self.by_lesson.setdefault(lesson, PuzzleCounts()).add(part)


class Solving:
    """It takes at most three queries, and replays no game."""

    def __init__(self, classroom: Classroom) -> None:
        self.of_class = SolvingRecord()
        self.by_pupil: defaultdict[int, SolvingRecord] = defaultdict(SolvingRecord)
        rounds = classroom.contest.rounds.defer("fleet")
        lessons = {one.pk: lesson_of(one) for one in rounds if one.is_puzzle}
        self.has_puzzles = bool(lessons)
        scores = Standings(classroom.contest).by_entrant if lessons else {}
        for at, lesson in lessons.items():
            for pupil, score in scores.items():
                for record in (self.of_class, self.by_pupil[pupil]):
                    record.add(lesson, score.parts.get(at))
