"""Choosing a puzzle, beginning it and playing it."""

from dataclasses import replace
from http import HTTPStatus

from django.db import transaction
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.analysis.asking import BusyError, asker_of
from games.engine.puzzles import SIZES, Size
from games.engine.rules import HUNTER
from games.http import HtmxRequest, go_to, no_store, shareable_url
from games.hunt import daily, tries
from games.hunt.description import SeaDescription
from games.hunt.models import PuzzleSea
from games.hunt.puzzles import shelves
from games.hunt.puzzles.forms import TODAY, PuzzleForm
from games.hunt.puzzles.record import PuzzleRecord, puzzle_name
from games.hunt.puzzles.result import PuzzleResultScreen
from games.hunt.puzzles.shelves import Slot
from games.hunt.views.hunting import HuntView
from games.people import limits
from games.people.owners import Owner, claim_owner
from games.play.controls import Sea
from games.play.grids import Grid
from games.play.puzzle_wording import SIZE_NAMES
from games.play.screens.base import Feedback, Link, Screen, ScreenOptions
from games.play.state import PlayState
from games.review.pages.waiting import Waiting

UNFINISHED_LISTED = 5


@require_safe
@no_store
def choose(request: HtmxRequest) -> HttpResponse:
    record, day = PuzzleRecord(Owner.of(request)), daily.today()
    _size, level = PuzzleForm(request.GET).chosen(record.standing.level)
    todays = Slot.of_day(day)
    shelves.order_ahead(
        [*(record.next_slot(size, level) for size in Size), todays], asker_of(request)
    )
    context = {
        "record": record,
        "unfinished": record.unfinished[:UNFINISHED_LISTED],
        "form": PuzzleForm(initial={"level": level.value}),
        "sizes": [(size, SIZE_NAMES[size], rules.size) for size, rules in SIZES.items()],
        "todays": puzzle_name(todays.size, todays.grade),
        "has_solved_todays": record.has_solved(day),
    }
    return render(request, "hunt/puzzles/choose.html", context)


@require_POST
@no_store
def start_next(request: HtmxRequest) -> HttpResponse:
    record = PuzzleRecord(Owner.of(request))
    slot = _slot_for(request.POST, record)
    try:
        return _begin(request, shelves.fetch(slot, asker_of(request)), record)
    except BusyError:
        query = {"size": TODAY} if slot.day else {"size": slot.size, "level": slot.grade.value}
        return go_to(request, reverse("next-puzzle", query=query))


@require_safe
@no_store
def find_next(request: HtmxRequest) -> HttpResponse:
    """Lead to the start page of the next puzzle, once that is made. A link begins nothing."""
    slot = _slot_for(request.GET, PuzzleRecord(Owner.of(request)))
    try:
        return redirect(shelves.fetch(slot, asker_of(request)))
    except BusyError as busy:
        return still_making(request, busy)


def still_making(request: HtmxRequest, busy: BusyError) -> HttpResponse:
    waiting = Waiting(request.get_full_path(), busy)
    response = render(request, "hunt/puzzles/making.html", {"waiting": waiting})
    response["Refresh"] = waiting.whole_seconds
    return response


@require_POST
@no_store
def start(request: HtmxRequest, key: str) -> HttpResponse:
    if puzzle := PuzzleSea.objects.filter(key=key).first():
        return _begin(request, puzzle, PuzzleRecord(Owner.of(request)))
    return redirect("puzzle", key)


class PuzzleView(HuntView):
    target: PuzzleSea | None

    @property
    def url(self) -> str:
        return reverse("puzzle", args=[self.kwargs["key"]])

    def find_target(self) -> PuzzleSea | None:
        return PuzzleSea.objects.filter(key=self.kwargs["key"]).first()

    def names(self) -> tuple[str, str]:
        return "", _name_of(self.target) if self.target else ""

    def finished(self, state: PlayState) -> None:
        """A review grades by the odds, which know nothing of totals, so a puzzle has none."""

    def options_for(self, state: PlayState) -> ScreenOptions:
        way_out = Link(_("Finish later"), reverse("puzzles"))
        return replace(super().options_for(state), way_out=way_out)

    def screen(self, state: PlayState, feedback: Feedback) -> Screen:
        if not (state.is_over and self.target):
            return super().screen(state, feedback)
        link = shareable_url(self.request, self.url)
        screen = PuzzleResultScreen(state, self.options_for(state), feedback, link)
        screen.add_standing(self.target, PuzzleRecord(self.owner))
        shelves.order_ahead([screen.next_slot], asker_of(self.request))
        return screen

    def start_page(self) -> HttpResponse:
        if not (puzzle := self.target):
            return render(self.request, "hunt/puzzles/gone.html", status=HTTPStatus.NOT_FOUND)
        grid = Grid(Sea.SEARCH, puzzle.presentation.axes)
        grid.draw_chart(puzzle.game.chart_of(HUNTER))
        context = {
            "key": puzzle.key,
            "day": puzzle.day,
            "name": _name_of(puzzle),
            "description": SeaDescription(puzzle.rules),
            "grid": grid,
        }
        return render(self.request, "hunt/puzzles/start.html", context)


def _slot_for(fields: QueryDict, record: PuzzleRecord) -> Slot:
    if fields.get("size", "").strip().lower() == TODAY:
        return Slot.of_day(daily.today())
    return record.next_slot(*PuzzleForm(fields).chosen(record.standing.level))


@transaction.atomic
def _begin(request: HtmxRequest, puzzle: PuzzleSea, record: PuzzleRecord) -> HttpResponse:
    """The count, the session and the try are one commit, as each commit waits for the disk."""
    if not limits.NEW_HUNTS.allows(request):
        return limits.too_many(request)
    if all(one.key != puzzle.key for one in record.tries):
        tries.add(claim_owner(request), puzzle, {"offers_hints": True, "lesson": record.lesson})
    puzzle.note_use(timezone.now())
    return go_to(request, puzzle.get_absolute_url())


def _name_of(puzzle: PuzzleSea) -> str:
    return puzzle_name(*puzzle.kind, puzzle.day)
