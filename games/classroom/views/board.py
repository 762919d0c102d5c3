"""The teacher's board and the pages beside it that are meant for a projector."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from games.analysis.asking import asker_of
from games.classroom import classes, puzzles
from games.classroom.board import Board, fingerprint_of_board
from games.classroom.forms import LONGEST_ROUND, ControlForm
from games.classroom.models import Classroom
from games.classroom.search_map import SearchMap
from games.classroom.views.access import for_teacher
from games.engine.puzzles import SIZES
from games.http import HtmxRequest, no_store, shareable_url
from games.news.polling import Wait, answer_poll
from games.play import wording
from games.play.presses import RefusalError
from games.play.watching import link_has_ended
from games.rounds import running, spreadsheets
from games.rounds.models import Activity, standings_topic

# Nothing announces that a pupil has gone quiet, so the board asks this often, in seconds.
QUIET_SHOWS_WITHIN = 10


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def board(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    """htmx gets only the part that changes."""
    now = timezone.now()
    if request.method == "POST":
        _control(request, classroom, now)
        # The URL says whether names and ships show, and a new round hides them again.
        is_start = request.POST.get("do") == "start"
        return redirect(classroom.board_url if is_start else request.get_full_path())
    return _answer(request, classroom, now, has_controls=True)


@require_safe
@no_store
def watched_board(request: HtmxRequest, key: str) -> HttpResponse:
    """Whoever has the watch link gets the board as it is projected, with nothing to press."""
    now = timezone.now()
    if not (classroom := Classroom.objects.live(now).filter(watch_key=key).first()):
        return link_has_ended(request)
    classroom.contest = running.after_any_bell(classroom.contest, now)
    return _answer(request, classroom, now, has_controls=False)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def watchers(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    """A POST makes the watch link or ends it, and a GET shows it."""
    if request.method == "POST":
        with classes.locked(classroom, timezone.now()) as locked:
            classes.set_watched(locked, "end" not in request.POST)
        return redirect(request.path)
    if not classroom.watch_key:
        return redirect(classroom.board_url)
    link = shareable_url(request, reverse("class-watched", args=[classroom.watch_key]))
    return render(request, "classroom/board/watchers.html", {"key": classroom.key, "link": link})


def _answer(
    request: HtmxRequest, classroom: Classroom, now: datetime, *, has_controls: bool
) -> HttpResponse:
    fingerprint = fingerprint_of_board(classroom, now)
    wait = partial(_wait_of_board, request, classroom, now)
    news = partial(_show_board, request, classroom, fingerprint, now, has_controls)
    return answer_poll(request, fingerprint, news, wait)


def _wait_of_board(request: HtmxRequest, classroom: Classroom, now: datetime) -> Wait:
    contest = classroom.contest
    seconds = bell.left(now) if (bell := contest.bell(now)) else QUIET_SHOWS_WITHIN
    # A board with no fingerprint is still waiting for the odds of its map.
    seconds = seconds if request.GET.get("seen") else 1
    return Wait([contest.topic, standings_topic(contest.pk)], min(seconds, QUIET_SHOWS_WITHIN))


def _describe_rules(classroom: Classroom) -> list[str]:
    setup = classroom.setup
    if setup.puzzle and classroom.activity != Activity.MATCHES:
        size, _grade = setup.puzzle
        return wording.describe_rules(replace(SIZES[size], given=()))
    return wording.describe_rules(setup.rules) + wording.describe_presentation(setup.presentation)


def _show_board(
    request: HtmxRequest, classroom: Classroom, fingerprint: str, now: datetime, has_controls: bool
) -> HttpResponse:
    shown, search_map = Board(classroom, now, has_controls=has_controls), None
    asked = set(request.GET if has_controls else ())
    latest = classroom.contest.round
    if not request.htmx:
        puzzles.order_ahead(classroom, asker_of(request))
    if latest and latest.fleet and shown.stage == "settled":
        choices = {"until_first_hit": "opening" in asked, "shows_fleet": "fleet" in asked}
        search_map = SearchMap(latest, asker_of(request), **choices)
        fingerprint = fingerprint if search_map.is_whole else ""
    context = {
        "board": shown,
        "fingerprint": fingerprint,
        "map": search_map,
        "names_mistakes": "mistakes" in asked,
        "longest_round": LONGEST_ROUND,
    }
    if request.htmx:
        return render(request, "classroom/board/live.html", context)
    context |= {
        "link": shareable_url(request, classroom.invitation_url),
        "code_page": shareable_url(request, reverse("code")).partition("://")[2],
        "rules": _describe_rules(classroom),
        "expires_at": classroom.expires_at,
    }
    template = "classroom/board/page.html" if has_controls else "classroom/board/watched.html"
    return render(request, template, context)


@require_safe
@for_teacher
def download(
    request: HtmxRequest, classroom: Classroom, kind: str, write: Callable[[Classroom, str], bytes]
) -> HttpResponse:
    title, opened_at = classroom.title, classroom.opened_at
    return spreadsheets.download(request, kind, title, opened_at, partial(write, classroom))


def _control(request: HtmxRequest, classroom: Classroom, now: datetime) -> None:
    form = ControlForm(request.POST)
    if not form.is_valid():
        messages.error(request, str(next(iter(form.errors.values()))[0]))
        return
    if form.cleaned_data["do"] == "start":
        puzzles.prepare(classroom, asker_of(request), now)
    try:
        with classes.locked(classroom, now) as locked:
            _carry_out(locked, form, now)
    except classes.NobodyHereError as error:
        # The board shows it only until its next news.
        messages.info(request, str(error), extra_tags="passing")
    except RefusalError as error:
        messages.error(request, str(error))


def _carry_out(classroom: Classroom, form: ControlForm, now: datetime) -> None:
    asked, contest = form.cleaned_data, classroom.contest
    is_current = asked["round"] in {None, contest.round.number if contest.round else 0}
    match asked["do"]:
        case "start" if is_current:
            may_choose = asked["activity"] and classroom.activity != Activity.PAIRS
            activity = Activity(asked["activity"] if may_choose else classroom.activity)
            classes.start_round(classroom, activity, asked["minutes"], now)
        case "end" if is_current:
            running.end(contest)
        case "bell" if is_current:
            running.set_bell(contest, asked["minutes"], now)
        case "pause":
            running.pause(contest, now)
        case "resume":
            running.resume(contest, now)
        case "open" | "close":
            classroom.is_door_open = asked["do"] == "open"
            classroom.save()
