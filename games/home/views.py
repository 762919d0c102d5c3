"""The settings form, and the buttons that hand what it says to a mode."""

from collections.abc import Callable

from django.conf import settings as site
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from games.http import HtmxRequest, no_store
from games.hunt.summary import HuntSummary
from games.local.saves import LocalSaves
from games.local.starting import start
from games.local.summary import LocalSummary
from games.online.listings import OnlineSummary
from games.online.views.waiting import keep_place
from games.sessions import rerun_on_conflict
from games.setup.languages import in_language
from games.setup.settings import Settings
from games.setup.settings_form import SettingsForm, Submission
from games.setup.wording import describe_clock, describe_opponent, describe_setup, name_setup
from games.tournament.listings import TournamentSummary

_NO_LESSON = {
    "axes": "letters",
    **dict.fromkeys(("columns", "rows", "plane", "range", "call", "point", "shade", "table"), ""),
}


@require_safe
@no_store
def home(request: HtmxRequest) -> HttpResponse:
    saves = LocalSaves(request.session)

    def ask() -> Submission:
        return Submission(SettingsForm.from_query(request.GET), saves.settings)

    if (asked := ask()).language:
        # Read again, so that any problem is told in that language.
        return in_language(asked.language, lambda: _render_home(request, saves, ask()))
    return _render_home(request, saves, asked)


@require_POST
@no_store
@rerun_on_conflict
def save_settings(request: HtmxRequest) -> HttpResponse:
    saves = LocalSaves(request.session)
    fields = request.POST.dict() | (_NO_LESSON if "leave" in request.POST else {})
    submission = Submission(SettingsForm(fields), saves.settings)
    if settings := submission.accepted:
        saves.keep_settings(settings)
        if not request.htmx:
            return redirect(reverse("home", fragment="brief"))
    return _render_home(request, saves, submission)


@require_POST
@no_store
def begin(
    request: HtmxRequest, mode: Callable[[HtmxRequest, Settings], HttpResponse]
) -> HttpResponse:
    saves = LocalSaves(request.session)
    submission = Submission(SettingsForm(request.POST), saves.settings)
    if settings := submission.accepted:
        return mode(request, settings)
    return _render_home(request, saves, submission)


@require_POST
@no_store
def meanwhile(request: HtmxRequest) -> HttpResponse:
    """Somebody who is waiting goes on with their game against the computer, or starts one."""
    keep_place(request)
    saves = LocalSaves(request.session)
    if (saved := saves.unfinished_game) and saved.opponent:
        return redirect("play")
    return start(request, saves.settings, play_now=True)


def _render_home(request: HtmxRequest, saves: LocalSaves, submission: Submission) -> HttpResponse:
    # The summary stands right under the names, so their errors need no second place.
    errors = {name: texts for name, texts in submission.errors.items() if "name" not in name}
    chosen = submission.settings
    context = {
        "form": SettingsForm.showing(submission.values, errors),
        "level": describe_opponent((chosen or saves.settings).level),
        "problems": submission.problems,
        "summary": describe_setup(chosen.setup) + describe_clock(chosen) if chosen else [],
        "brief": name_setup(chosen.setup) + describe_clock(chosen) if chosen else [],
        "has_set_labels_aside": submission.has_set_labels_aside,
        "local": LocalSummary(saves),
        "hunts": HuntSummary(request),
        "online": OnlineSummary(request) if site.ONLINE else None,
        "tournaments": TournamentSummary(request) if site.ONLINE else None,
    }
    return render(request, "home/page.html", context)
