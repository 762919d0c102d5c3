"""The page Your progress."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.analysis.asking import asker_of
from games.http import HtmxRequest, no_store
from games.hunt.daily_record import DailyRecord
from games.hunt.puzzles.record import PuzzleRecord
from games.local.saves import LocalSaves
from games.people.owners import Owner
from games.progress.page import ProgressPage
from games.progress.played import played_by
from games.review import history
from games.review.analysis import SideAnalysis, analyse
from games.review.pages.waiting import Waiting


@require_safe
@no_store
def progress(request: HtmxRequest, is_working: bool = False) -> HttpResponse:
    """The page shows what is known, and then asks for the work on grades and medals."""
    owner = Owner.of(request)
    daily, sides, busy = DailyRecord(owner), _ungraded(owner), None
    if is_working:
        busy = daily.measure(asker_of(request)) or analyse(sides, asker_of(request))
    is_whole = not daily.unmeasured and all(side.is_graded for side in sides)
    waiting = None if is_whole else Waiting(reverse("progress-figures"), busy)
    context = {
        "page": ProgressPage(played_by(owner), daily, LocalSaves(request.session).record),
        "puzzles": PuzzleRecord(owner),
        "waiting": waiting,
        "reload": waiting if is_working else None,
    }
    return render(request, f"progress/{'figures' if request.htmx else 'page'}.html", context)


def _ungraded(owner: Owner) -> list[SideAnalysis]:
    """Only the latest page of games is graded here, which bounds what one visit can cost."""
    games = (game for game in history.games_of(owner) if game.seat and not game.hints)
    sides = (SideAnalysis(game, game.own_seats[0]) for game in games)
    return [side for side in sides if not side.is_graded]
