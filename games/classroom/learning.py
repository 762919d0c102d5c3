"""What a class has learnt: the answers that were right first time, and the mistakes."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from django.utils import timezone

from games.classroom import lessons
from games.classroom.mistakes import by_kind
from games.classroom.models import Classroom, Mistake
from games.engine.actions import Search
from games.engine.notation import parse_action
from games.engine.rules import Seat
from games.rounds.models import Entrant, Round, RoundGame

HARDEST = 5


class Lesson(NamedTuple):
    """The rounds of one day with one lesson count as one."""

    day: date
    name: str
    is_homework: bool


class HardCell(NamedTuple):
    """It was missed at the first try this many `times`."""

    name: str
    lesson: str
    times: int


@dataclass
class AnswerCounts:
    """A cell that was searched or tried is one of the `answers`, however many tries it took."""

    answers: int = 0
    right: int = 0
    mistakes: Counter[str] = field(default_factory=Counter)
    missed: Counter[tuple[str, str]] = field(default_factory=Counter)

    def add(self, other: "AnswerCounts") -> None:
        self.answers += other.answers
        self.right += other.right
        self.mistakes.update(other.mistakes)
        self.missed.update(other.missed)

    @property
    def percent(self) -> int | None:
        return int(100 * self.right / self.answers + 0.5) if self.answers else None

    @property
    def kinds(self) -> list[tuple[str, int]]:
        return by_kind(self.mistakes)

    @property
    def hardest(self) -> list[HardCell]:
        return [HardCell(*cell, times) for cell, times in self.missed.most_common(HARDEST)]


@dataclass
class LearningRecord:
    """A record is that of one pupil, or of the whole class."""

    total: AnswerCounts = field(default_factory=AnswerCounts)
    by_lesson: dict[Lesson, AnswerCounts] = field(default_factory=dict)

    def add(self, lesson: Lesson, tally: AnswerCounts) -> None:
        self.total.add(tally)
        self.by_lesson.setdefault(lesson, AnswerCounts()).add(tally)


class Learning:
    """It takes three queries, whatever the size of the class and the length of the term."""

    def __init__(self, classroom: Classroom, only: Entrant | None = None) -> None:
        self.of_class = LearningRecord()
        self.by_pupil: defaultdict[int, LearningRecord] = defaultdict(LearningRecord)
        every_round = Round.objects.filter(contest=classroom.contest_id).defer("fleet")
        rounds = {one.pk: one for one in every_round if one.setup.presentation.asks_for_names}
        self.has_answers = bool(rounds)
        games = RoundGame.objects.filter(round__contest=classroom.contest_id, is_practice=False)
        mistakes = Mistake.objects.filter(pupil__device__contest=classroom.contest_id)
        if only:
            games, mistakes = games.filter(RoundGame.played_by(only)), mistakes.filter(pupil=only)
        made = defaultdict(list)
        for mistake in mistakes:
            made[mistake.game_id, mistake.pupil_id].append(mistake)
        titles = {key: lesson_of(one) for key, one in rounds.items()}
        played = games.order_by("pk").values_list(
            "pk", "round", "one", "two", "stored_state__actions"
        )
        for game, at, *pupils, actions in played:
            for seat, pupil in zip(Seat, pupils, strict=True):
                if pupil and at in rounds and (only is None or pupil == only.pk):
                    searched = _searched(actions or [], seat, rounds[at])
                    tally = _mark(searched, made.pop((game, pupil), []), titles[at].name)
                    self._add(pupil, titles[at], tally)
        # These are of games that are no longer stored.
        for (_game, pupil), others in made.items():
            for record in (self.of_class, self.by_pupil[pupil]):
                record.total.mistakes.update(mistake.kind for mistake in others)

    def _add(self, pupil: int, lesson: Lesson, tally: AnswerCounts) -> None:
        if tally.answers or tally.mistakes:
            self.of_class.add(lesson, tally)
            self.by_pupil[pupil].add(lesson, tally)


def lesson_of(at: Round) -> Lesson:
    return Lesson(timezone.localdate(at.started_at), lessons.name_of(at.setup), bool(at.open_until))


def _searched(actions: Iterable[str], seat: Seat, at: Round) -> set[str]:
    """Name the cells from the list of actions, so that no game is replayed."""
    own = (parse_action(text) for text in actions if text.startswith(f"{seat} search"))
    axes = at.setup.presentation.axes
    return {
        axes.name(cell) for action in own if isinstance(action, Search) for cell in action.cells
    }


def _mark(searched: set[str], mistakes: list[Mistake], lesson: str) -> AnswerCounts:
    missed = dict.fromkeys(mistake.meant for mistake in mistakes if mistake.meant)
    # With no cell tapped, a mistake spoils its turn's answer. One made while placing keeps no text.
    spoilt = {one.screen for one in mistakes if one.typed and not one.meant}
    spoilt -= {one.screen for one in mistakes if one.meant}
    return AnswerCounts(
        answers=len(searched.union(missed)),
        right=max(len(searched.difference(missed)) - len(spoilt), 0),
        mistakes=Counter(mistake.kind for mistake in mistakes),
        missed=Counter((cell, lesson) for cell in missed),
    )
