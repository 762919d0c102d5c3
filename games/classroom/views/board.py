"""The teacher's board and the pages beside it that are meant for a projector."""

from datetime import datetime
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.timezone import localtime
from django.utils.translation import get_language
from django.views.decorators.http import require_http_methods, require_safe

from games.analysis.asking import asker_of
from games.classroom import rounds
from games.classroom.board import Board
from games.classroom.forms import LONGEST_ROUND, ControlForm
from games.classroom.models import Activity, Classroom, Table
from games.classroom.results_file import SEPARATORS, usual_separator, write_results
from games.classroom.screens import review_url
from games.classroom.search_map import SearchMap
from games.classroom.views.access import for_teacher
from games.classroom.watching import Watch
from games.http import HtmxRequest, go_to, shareable_url
from games.play import wording
from games.play.clock import current_datetime
from games.play.presses import RefusalError


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def board(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    """To htmx, only the part that changes, or 204 if none has."""
    now = current_datetime()
    if request.method == "POST":
        _control(request, classroom.key, now)
        # The address says whether names and ships show, and a new round hides them again.
        is_start = request.POST.get("do") == "start"
        return redirect(classroom.board_url if is_start else request.get_full_path())
    shown = Board(classroom, now)
    if request.htmx and request.GET.get("seen") == shown.mark:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    search_map, mark = None, shown.mark
    if shown.is_hunt and shown.is_settled:
        choices = {
            "until_first_hit": "opening" in request.GET,
            "shows_fleet": "fleet" in request.GET,
        }
        search_map = SearchMap(classroom, asker_of(request), **choices)
        mark = mark if search_map.is_whole else ""
    context = {
        "board": shown,
        "mark": mark,
        "map": search_map,
        "names_mistakes": "mistakes" in request.GET,
        "longest_round": LONGEST_ROUND,
    }
    if request.htmx:
        return render(request, "classroom/board/live.html", context)
    setup = classroom.setup
    context |= {
        "link": shareable_url(request, classroom.invitation_url),
        "code_page": shareable_url(request, reverse("code")).partition("://")[2],
        "rules": [
            *wording.describe_rules(setup.rules),
            *wording.describe_presentation(setup.presentation),
        ],
        "expires_at": classroom.expires_at,
        "separator": usual_separator(get_language()),
    }
    return render(request, "classroom/board/page.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def watch(request: HtmxRequest, classroom: Classroom, number: int) -> HttpResponse:
    if request.method == "POST":
        with rounds.locked(classroom.key, current_datetime()) as locked:
            rounds.end_game(locked, number)
        return redirect(request.path)
    tables = Table.objects.filter(round__classroom=classroom)
    if not (table := tables.select_related("one", "two").filter(pk=number).first()):
        return go_to(request, classroom.board_url)
    # What one hunter has found is what the others are still looking for.
    others_hunt = tables.filter(round=table.round_id, kind=Table.Kind.HUNT, ending="")
    if table.kind == Table.Kind.HUNT and "show" not in request.GET and others_hunt.exists():
        if request.htmx:
            return go_to(request, request.path)
        return render(request, "classroom/board/spoiler.html", {"key": classroom.key})
    if request.htmx and request.GET.get("seen") == Watch.mark_of(classroom, table):
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    context = {
        "key": classroom.key,
        "watch": Watch(classroom, table),
        "review_url": review_url(classroom.key, table),
    }
    template = "watch_live" if request.htmx else "watch"
    return render(request, f"classroom/board/{template}.html", context)


@require_safe
@for_teacher
def results(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    separator = request.GET.get("separator", "")
    separator = separator if separator in SEPARATORS else usual_separator(get_language())
    name = f"fleet-search-class-{localtime(classroom.opened_at):%Y-%m-%d-%H%M}.csv"
    return HttpResponse(
        write_results(classroom, separator),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="{name}"'},
    )


def _control(request: HtmxRequest, key: str, now: datetime) -> None:
    form = ControlForm(request.POST)
    if not form.is_valid():
        messages.error(request, str(next(iter(form.errors.values()))[0]))
        return
    try:
        with rounds.locked(key, now) as classroom:
            _carry_out(classroom, form, now)
    except RefusalError as error:
        messages.error(request, str(error))


def _carry_out(classroom: Classroom, form: ControlForm, now: datetime) -> None:
    asked = form.cleaned_data
    is_current = asked["round"] in {None, classroom.round.number if classroom.round else 0}
    match asked["do"]:
        case "start" if is_current:
            may_choose = asked["activity"] and classroom.activity != Activity.PAIRS
            activity = Activity(asked["activity"] if may_choose else classroom.activity)
            rounds.start(classroom, activity, asked["minutes"], now)
        case "end" if is_current:
            rounds.end(classroom)
        case "bell" if is_current:
            rounds.set_bell(classroom, asked["minutes"], now)
        case "pause":
            rounds.pause(classroom, now)
        case "resume":
            rounds.resume(classroom, now)
        case "open" | "close":
            classroom.is_door_open = asked["do"] == "open"
            classroom.save()
