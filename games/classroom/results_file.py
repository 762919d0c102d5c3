"""A class's results and its report as CSV files."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.classroom.board import RESULT_NAMES
from games.classroom.learning import AnswerCounts, Learning, LearningRecord, Lesson
from games.classroom.models import Classroom
from games.classroom.solving import PuzzleCounts, Solving, SolvingRecord
from games.play.miscalls import MISCALL_NAMES
from games.play.wording import listed
from games.rounds.models import Activity, Round, RoundGame
from games.rounds.spreadsheets import Field, as_text, write_rows
from games.rounds.standings import GameResult, Part, Score, Standings


def write_results(classroom: Classroom, separator: str) -> bytes:
    """Write a row for each pupil."""
    return write_rows(_Rows(classroom).rows(), separator)


def write_report(classroom: Classroom, separator: str) -> bytes:
    """Write a row for each lesson and one for all, first of the class and then of each pupil."""
    learning, solving = Learning(classroom), Solving(classroom)
    records = [(_("Whole class"), learning.of_class, solving.of_class)] + [
        (as_text(pupil.name), learning.by_pupil[pupil.pk], solving.by_pupil[pupil.pk])
        for pupil in classroom.pupils
    ]
    rows = []
    for name, answered, solved in records:
        for lesson, answers, puzzles in _by_lesson(answered, solved):
            row = dict(_lesson_fields(name, lesson))
            if learning.has_answers or not solving.has_puzzles:
                row.update(_answer_fields(answers))
            if solving.has_puzzles:
                row.update(_puzzle_fields(puzzles))
            rows.append(row)
    return write_rows(rows, separator)


def _by_lesson(
    answered: LearningRecord, solved: SolvingRecord
) -> Iterator[tuple[Lesson | None, AnswerCounts, PuzzleCounts]]:
    for lesson in sorted([*answered.by_lesson, *solved.by_lesson], key=lambda one: one.day):
        answers = answered.by_lesson.get(lesson, AnswerCounts())
        yield lesson, answers, solved.by_lesson.get(lesson, PuzzleCounts())
    yield None, answered.total, solved.total


def _lesson_fields(name: str, lesson: Lesson | None) -> Iterator[Field]:
    yield _("Name"), name
    yield _("Date"), lesson.day.isoformat() if lesson else ""
    yield _("Lesson"), as_text(lesson.name) if lesson else _("All lessons")
    yield _("Homework"), int(lesson.is_homework) if lesson else ""


def _answer_fields(tally: AnswerCounts) -> Iterator[Field]:
    yield from _tally_fields(tally)
    hardest = listed(f"{cell.name} [{cell.times}]" for cell in tally.hardest)
    yield _("Hardest cells"), hardest and as_text(hardest)


def _puzzle_fields(tally: PuzzleCounts) -> Iterator[Field]:
    yield _("Puzzles"), tally.puzzles
    yield _("Solved"), tally.solved
    yield _("Misses"), tally.misses
    yield _("Hints"), tally.hints


def _tally_fields(tally: AnswerCounts) -> Iterator[Field]:
    yield _("Answers"), tally.answers
    yield _("Right first time"), tally.right
    yield f"{_('Right first time')} (%)", "" if tally.percent is None else tally.percent
    yield _("Mistakes"), tally.mistakes.total()
    yield from ((str(name), tally.mistakes[kind]) for kind, name in MISCALL_NAMES.items())


class _Rows:
    def __init__(self, classroom: Classroom) -> None:
        self._standings = standings = Standings(classroom.contest)
        self._rounds = list(classroom.contest.rounds.all())
        self._learning, self._solving = Learning(classroom), Solving(classroom)
        self._hunt_places = {
            (hunt.pk, score.entrant.pk): place
            for hunt in self._rounds
            if hunt.activity == Activity.HUNT
            for place, score in standings.of_hunt(hunt.pk)
        }

    def rows(self) -> list[dict[str, str | int]]:
        return [dict(self._fields(place, score)) for place, score in self._standings.overall()]

    def _fields(self, place: int, score: Score) -> Iterator[Field]:
        yield _("Name"), as_text(score.entrant.name)
        yield _("Place"), place
        if any(played.activity != Activity.HUNT for played in self._rounds):
            yield _("Points"), score.points
            for result in (GameResult.WON, GameResult.DRAWN, GameResult.LOST):
                yield str(RESULT_NAMES[result]), score.results[result]
        yield _("Hits"), sum(part.progress.hits for part in score.parts.values())
        yield _("Searches"), sum(part.progress.searches for part in score.parts.values())
        if self._learning.has_answers:
            yield from _tally_fields(self._learning.by_pupil[score.entrant.pk].total)
        if self._solving.has_puzzles:
            yield from _puzzle_fields(self._solving.by_pupil[score.entrant.pk].total)
        for played in self._rounds:
            for heading, value in self._round_fields(played, score):
                facts = {"number": played.number, "heading": heading}
                yield _("Round %(number)d: %(heading)s") % facts, value

    def _round_fields(self, played: Round, score: Score) -> Iterator[Field]:
        part = score.parts.get(played.pk)
        if played.activity != Activity.HUNT:
            yield _("Opponent"), self._opponent(part) if part else ""
        yield _("Result"), str(RESULT_NAMES[part.result if part else GameResult.NOT_PLAYED])
        yield _("Hits"), part.progress.hits if part else 0
        yield _("Searches"), part.progress.searches if part else 0
        if played.is_puzzle:
            yield _("Misses"), part.progress.misses if part else 0
            yield _("Hints"), part.progress.hints if part else 0
        if played.activity == Activity.HUNT:
            yield _("Place"), self._hunt_places[played.pk, score.entrant.pk]

    def _opponent(self, part: Part) -> str:
        if other := self._standings.by_entrant.get(part.game.entrant_ids.get(part.seat.other, 0)):
            return as_text(other.entrant.name)
        return _("Computer") if part.game.kind == RoundGame.Kind.COMPUTER else ""
