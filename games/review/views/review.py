"""The review of one finished game, for anyone who has its link."""

from itertools import chain
from typing import Any

from django.http import Http404, HttpResponse
from django.views.decorators.http import require_safe

from games.engine.game_file import GameFile, write_game
from games.engine.rules import Seat
from games.http import HtmxRequest
from games.play.wording import describe_rules
from games.review import history, wording
from games.review.analysis import SideAnalysis, work_a_slice
from games.review.forms import StepForm
from games.review.models import FinishedGame
from games.review.pages.step import StepPage
from games.review.pages.summary import SummaryPage
from games.review.throttle import BusyError, address_of
from games.review.views.responses import respond, slice_seconds


@require_safe
def review(request: HtmxRequest, key: str) -> HttpResponse:
    finished = _find(request, key)
    form = StepForm(request.GET)
    problems, asked = form.problems(), form.cleaned_data
    seat = Seat(int(asked.get("side") or finished.own_seats[0]))
    number, shows_fleet = asked.get("step") or 1, bool(asked.get("fleet"))
    step = StepPage(finished, seat, number, shows_fleet, address_of(request))
    around = {} if request.htmx else {"summary": SummaryPage(finished), **_facts(finished)}
    return respond(request, "review", "step", step.waiting, step=step, problems=problems, **around)


@require_safe
def summary(request: HtmxRequest, key: str) -> HttpResponse:
    """Each request works a little further, until the summary is whole."""
    finished = _find(request, key)
    page = SummaryPage(finished)
    if page.waiting:
        seats = sorted(Seat, key=lambda seat: seat != finished.seat)
        tasks = chain.from_iterable(SideAnalysis(finished, seat).completing() for seat in seats)
        try:
            work_a_slice(tasks, address_of(request), slice_seconds(request))
        except BusyError as busy:
            page = SummaryPage(finished, busy)
        else:
            page = SummaryPage(finished)
    facts = _facts(finished)
    return respond(request, "summary_page", "summary", page.waiting, summary=page, **facts)


@require_safe
def download(request: HtmxRequest, key: str) -> HttpResponse:
    finished = _find(request, key)
    first, second = finished.names
    text = write_game(GameFile(finished.game, (first, second), finished.opponent, finished.hints))
    name = f"fleet-search-{finished.stored_at:%Y-%m-%d-%H%M}.txt"
    return HttpResponse(
        text,
        content_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def _find(request: HtmxRequest, key: str) -> FinishedGame:
    if not (finished := history.find(key, request.session.browser)):
        raise Http404
    return finished


def _facts(finished: FinishedGame) -> dict[str, Any]:
    told = [*wording.describe_match(finished), wording.describe_result(finished)]
    return {"key": finished.key, "facts": [*told, *describe_rules(finished.rules)]}
