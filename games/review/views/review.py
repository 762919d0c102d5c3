"""The review of one finished game, for anyone who has its link."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.analysis.asking import asker_of
from games.engine.axes import axes_for
from games.engine.game_file import GameFile, write_game
from games.engine.rules import HUNTER, Seat
from games.http import HtmxRequest, go_to
from games.people.owners import Owner
from games.play.wording import describe_rules
from games.review import file_wording, history, wording
from games.review.analysis import SideAnalysis, analyse
from games.review.forms import ClockForm, RetryForm, StepForm
from games.review.models import FinishedGame, PrivateReviewError
from games.review.pages.moves import step_url
from games.review.pages.retry import RetryPage
from games.review.pages.step import StepPage
from games.review.pages.summary import SummaryPage
from games.review.pages.waiting import Waiting
from games.review.views.responses import respond
from games.setup.rules_form import problems_of


def _with_game(
    view: Callable[[HtmxRequest, FinishedGame], HttpResponse],
) -> Callable[[HtmxRequest, str], HttpResponse]:
    @require_safe
    @wraps(view)
    def wrapper(request: HtmxRequest, key: str) -> HttpResponse:
        try:
            finished = history.find(key, Owner.of(request))
        except PrivateReviewError as private:
            if private.opens_at is None:
                raise Http404 from None
            context = {"opens_at": private.opens_at}
            return render(request, "review/not_yet.html", context, status=HTTPStatus.NOT_FOUND)
        if finished is None:
            raise Http404
        return view(request, finished)

    return wrapper


@_with_game
def review(request: HtmxRequest, finished: FinishedGame) -> HttpResponse:
    form = StepForm(request.GET)
    problems, asked = problems_of(form), form.cleaned_data
    side = _side(finished, form)
    # Without scripts, nothing asks for the summary, which is what grades the side.
    wants_advice = asked.get("lesson") and not side.is_graded
    busy = analyse([side], asker_of(request)) if wants_advice else None
    shown = {"shows_fleet": bool(asked.get("fleet")), "shows_odds": bool(asked.get("odds"))}
    step = StepPage(side, asked.get("step") or 1, asker_of(request), **shown)
    waiting = step.waiting
    if wants_advice and not side.is_graded:
        waiting = Waiting(f"{step.url}&lesson=on", busy)
    around = {} if request.htmx else {"summary": SummaryPage(finished), **_facts(finished)}
    return respond(request, "review", "step", waiting, step=step, problems=problems, **around)


@_with_game
def retry(request: HtmxRequest, finished: FinishedGame) -> HttpResponse:
    form = RetryForm(request.GET)
    problems, asked = problems_of(form), form.cleaned_data
    if not (side := _side(finished, form)).moves:
        return go_to(request, step_url(finished, side.seat, 1))
    page = RetryPage(side, asked.get("step") or 1, asked.get("chosen", ()), asker_of(request))
    return respond(request, "retry", "attempt", page.waiting, page=page, problems=problems)


@_with_game
def summary(request: HtmxRequest, finished: FinishedGame) -> HttpResponse:
    """Each request takes in what the queue has done, until the summary is whole."""
    seats = sorted(finished.rules.searchers, key=lambda seat: seat != finished.seat)
    sides = [SideAnalysis(finished, seat) for seat in seats]
    page = SummaryPage(finished, analyse(sides, asker_of(request), with_hard=True))
    facts = _facts(finished)
    return respond(request, "summary_page", "summary", page.waiting, summary=page, **facts)


@_with_game
def download(request: HtmxRequest, finished: FinishedGame) -> HttpResponse:
    first, second = finished.names
    file = GameFile(
        finished.game, (first, second), finished.opponent, finished.hints, finished.axes
    )
    name = f"fleet-search-{ClockForm(request.GET).local(finished.stored_at):%Y-%m-%d-%H%M}.txt"
    return HttpResponse(
        write_game(file),
        content_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def _side(finished: FinishedGame, form: StepForm) -> SideAnalysis:
    seat = Seat(int(form.cleaned_data.get("side") or finished.own_seats[0]))
    return SideAnalysis(finished, seat if seat in finished.rules.searchers else HUNTER)


def _facts(finished: FinishedGame) -> dict[str, Any]:
    facts = [*wording.describe_match(finished), *wording.describe_result(finished)]
    return {
        "finished": finished,
        "facts": [*facts, *describe_rules(finished.rules)],
        "letters": axes_for(finished.rules.size),
        "disagreements": file_wording.explain_disagreements(finished),
    }
