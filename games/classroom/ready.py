"""The ready lessons: a card for each subject, and the choices that each of its lessons makes."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.classroom import verbs

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class ReadyLesson(NamedTuple):
    """`choices` are the lesson form's parameters. `label` tells it from others on its card."""

    label: "StrOrPromise"
    choices: Mapping[str, str]


class Subject(NamedTuple):
    """Each step of the `plan` has its minutes."""

    key: str
    title: "StrOrPromise"
    aim: "StrOrPromise"
    ages: str
    plan: list[tuple[int, "StrOrPromise"]]
    lessons: dict[str, ReadyLesson]

    @property
    def minutes(self) -> int:
        return sum(minutes for minutes, _step in self.plan)


# The fleet is ready, so that the time goes on the subject.
_MATCH = {"activity": "matches", "arranged": "on", "quick": "on", "opponent": "easy"}
_PLANE = _MATCH | {"size": "7", "fleet": "4-3-2", "spacing": "edges", "point": "on"}
_PLAY_A_ROUND = _("Play a round, with the bell at 10 minutes.")
_PLAY_ANOTHER = _("Play a second round, in which winners meet winners.")
_GO_OVER = _("Open the report, and go over the hardest cells together.")

SUBJECTS = [
    Subject(
        "coordinates",
        _("Coordinates"),
        _("Read and name points as (x, y). Swapped axes and lost signs are explained."),
        "9–13",
        [
            (5, _("While pupils join, ask for the names of a few points.")),
            (10, _PLAY_A_ROUND),
            (5, _("Go over the commonest mistake. After a hit, which four points are next?")),
            (10, _PLAY_ANOTHER),
        ],
        {
            "first-quadrant": ReadyLesson(_("First quadrant"), _PLANE | {"axes": "xy"}),
            "four-quadrants": ReadyLesson(_("Four quadrants"), _PLANE | {"axes": "quadrants"}),
        },
    ),
    Subject(
        "probability",
        _("Probability"),
        _("Count the ways a ship can lie, and compare guesses with the true odds."),
        "11–16",
        [
            (10, _("Play a hunt. On the board, did the class look where the ship was likeliest?")),
            (10, _("Count the ways to lay the ship (30), over a corner (2) and the centre (6).")),
            (10, _("Hunt again. Does the class need fewer searches?")),
        ],
        {
            "probability": ReadyLesson(
                "", {"activity": "hunt", "size": "5", "fleet": "3", "quick": "on"}
            )
        },
    ),
    Subject(
        "verbs",
        _("Verbs"),
        _("Conjugate common verbs. Only the right form, with its accents, searches a cell."),
        "10–16",
        [
            (5, _("Go through one row together.")),
            (10, _PLAY_A_ROUND),
            (5, _GO_OVER),
            (10, _PLAY_ANOTHER),
        ],
        {
            "verbs-es": ReadyLesson(_("Spanish"), _MATCH | {"answers": verbs.SPANISH}),
            "verbs-de": ReadyLesson(
                pgettext_lazy("language", "German"), _MATCH | {"answers": verbs.GERMAN}
            ),
            "verbs-en": ReadyLesson(_("English"), _MATCH | {"answers": verbs.ENGLISH}),
            "verbs-ja": ReadyLesson(_("Japanese"), _MATCH | {"answers": verbs.JAPANESE}),
        },
    ),
    Subject(
        "times-tables",
        _("Times tables"),
        _("Know the products by heart. Only the right one searches a cell."),
        "7–11",
        [(10, _PLAY_A_ROUND), (5, _GO_OVER), (10, _PLAY_ANOTHER)],
        {
            "times-9": ReadyLesson("2–9", _MATCH | {"times": "on", "size": "8"}),
            "times-12": ReadyLesson("2–12", _MATCH | {"times": "on", "size": "11"}),
        },
    ),
]
# Its card has a size and a level to choose, where the others have lessons.
PUZZLES = Subject(
    "puzzles",
    _("Logic puzzles"),
    _("Find a fleet from the totals of its rows and columns, and give a reason for every step."),
    "8–18",
    [
        (5, _("Solve one together on the board, asking for the reason before each search.")),
        (10, _PLAY_A_ROUND),
        (5, _("On the board, find the commonest miss. Why did it have to be water?")),
        (10, _("Play a second round, or hand out a printed sheet.")),
    ],
    {},
)
LESSONS = {key: lesson for subject in SUBJECTS for key, lesson in subject.lessons.items()}


def key_in(fields: Mapping[str, object]) -> str:
    """`ready` names a lesson, or a subject whose own field says which of its lessons."""
    key = str(fields.get("ready", ""))
    for subject in SUBJECTS:
        if subject.key == key:
            chosen = str(fields.get(key))
            return chosen if chosen in subject.lessons else next(iter(subject.lessons))
    return key if key in LESSONS else ""
