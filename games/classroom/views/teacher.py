"""Opening a class, and the teacher's pages that a room need not see."""

from contextlib import nullcontext
from typing import Any

from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.analysis.asking import asker_of
from games.classroom import classes, puzzles, roll
from games.classroom.forms import HomeworkForm, ListForm, RenameForm, TitleForm
from games.classroom.lessons import name_of
from games.classroom.models import CLASS_LIFETIME, Classroom, Teacher
from games.classroom.report import ClassReport, PupilReport
from games.classroom.views import lessons
from games.classroom.views.access import (
    claim_for_a_class,
    for_teacher,
    not_the_teacher,
    teaches,
    with_class,
)
from games.http import HtmxRequest, no_store, shareable_url
from games.people import limits
from games.people.keys import new_secret
from games.people.owners import Owner
from games.play.presses import RefusalError
from games.rounds import running, seats
from games.rounds.models import Activity
from games.rounds.spreadsheets import usual_separator


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def own_classes(request: HtmxRequest) -> HttpResponse:
    """List the teacher's classes. The lesson page posts here to open another."""
    if request.method == "POST":
        return _open(request)
    taught: Any = classes.taught_by(Owner.of(request), timezone.now())
    rows = [
        (one.board_url, one.name, one.spaced_code, one.expires_at, name_of(one.setup), one.size)
        for one in taught.annotate(size=Count("contest__devices__entrants"))
    ]
    return render(request, "classroom/classes.html", {"rows": rows, "days": CLASS_LIFETIME.days})


def _open(request: HtmxRequest) -> HttpResponse:
    submission = lessons.posted_lesson(request)
    choices = lessons.class_choices(request)
    if not (settings := submission.accepted) or "title" in choices.errors:
        return lessons.render_form(request, submission)
    if not limits.NEW_CLASSES.allows(request):
        return limits.too_many(request)
    chosen = choices.chosen()
    try:
        classroom = classes.open_class(
            claim_for_a_class(request),
            settings,
            Activity(chosen["activity"]),
            timezone.now(),
            title=chosen["title"],
            language=submission.language,
            makes_up_names=chosen["names"] == "made-up",
        )
    except RefusalError as error:
        return lessons.render_form(request, submission, refusal=str(error))
    return redirect(classroom.board_url)


@require_POST
@for_teacher
def change_lesson(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    submission = lessons.posted_lesson(request)
    if not (settings := submission.accepted):
        return lessons.render_form(request, submission)
    choices = lessons.class_choices(request)
    activity = Activity(choices.chosen()["activity"]) if choices.data["activity"] else None
    with classes.locked(classroom, timezone.now()) as locked:
        classes.change_lesson(locked, settings, submission.language, activity)
    return redirect(classroom.board_url)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def homework(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    now = timezone.now()
    form = HomeworkForm(classroom, request.POST if request.method == "POST" else None)
    if form.is_valid():
        puzzles.prepare(classroom, asker_of(request), now)
        try:
            with classes.locked(classroom, now) as locked:
                classes.set_homework(locked, now=now, **form.cleaned_data)
            return redirect(classroom.board_url)
        except RefusalError as error:
            form.add_error(None, str(error))
    puzzles.order_ahead(classroom, asker_of(request))
    context = {"key": classroom.key, "form": form, "lesson": name_of(classroom.setup)}
    return render(request, "classroom/board/homework.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def pupils(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    """Name the class, and add pupils from a list."""
    do = request.POST.get("do")
    naming = TitleForm(request.POST if do == "title" else None, initial={"title": classroom.title})
    listing = ListForm(request.POST if do == "add" else None)
    if naming.is_valid() or listing.is_valid():
        try:
            with classes.locked(classroom, timezone.now()) as locked:
                if naming.is_bound:
                    locked.title = naming.cleaned_data["title"]
                    locked.save()
                    locked.contest.publish()
                else:
                    roll.enrol(locked, listing.cleaned_data["names"])
            return redirect(request.path)
        except RefusalError as error:
            listing.add_error("names", str(error))
    context = {
        "key": classroom.key,
        "name": classroom.name,
        "pupils": classroom.pupils,
        "naming": naming,
        "listing": listing,
    }
    return render(request, "classroom/board/pupils.html", context)


@require_safe
@for_teacher
def cards(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    context = {
        "key": classroom.key,
        "title": classroom.title,
        "code": classroom.spaced_code,
        "code_page": shareable_url(request, reverse("code")).partition("://")[2],
        "pupils": classroom.pupils.select_related("personal_code"),
    }
    return render(request, "classroom/board/cards.html", context)


@require_safe
@for_teacher
def report(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    context = {
        "key": classroom.key,
        "name": classroom.name,
        "report": ClassReport(classroom),
        "other_separator": "semicolon" if usual_separator(get_language()) == "comma" else "comma",
    }
    return render(request, "classroom/board/report.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def second_device(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    """The private link shows only in answer to a press, so that no reload projects it."""
    link, do = "", request.POST.get("do")
    if do == "renew":
        with classes.locked(classroom, timezone.now()) as classroom:
            classroom.secret = new_secret()
            classroom.save()
            classes.set_watched(classroom, False)
            own = Teacher.objects.owned_by(Owner.of(request))
            classroom.teachers.exclude(pk__in=own).delete()
        messages.success(request, _("The old link is void, and only this device has the board."))
        return redirect(request.path)
    if do == "show":
        link = shareable_url(request, classroom.private_url)
    context = {"key": classroom.key, "link": link, "others": classroom.teachers.count() - 1}
    return render(request, "classroom/board/second_device.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@with_class
def enter(request: HtmxRequest, classroom: Classroom, secret: str) -> HttpResponse:
    """The private link leads on to the board's own URL, which holds no secret."""
    if teaches(request, classroom):
        return redirect(classroom.board_url)
    if not constant_time_compare(secret, classroom.secret):
        return not_the_teacher(request, classroom.key)
    if request.method != "POST":
        return render(request, "classroom/board/enter.html")
    classroom.teachers.get_or_create(**claim_for_a_class(request).columns)
    return redirect(classroom.board_url)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def pupil(request: HtmxRequest, classroom: Classroom, number: int) -> HttpResponse:
    now, do = timezone.now(), request.POST.get("do")
    form = RenameForm(request.POST if do == "rename" else None)
    with classes.locked(classroom, now) if do else nullcontext(classroom) as classroom:
        found = classroom.pupils.filter(pk=number).first()
        if found and do == "remove":
            seats.remove(classroom.contest, found)
        elif found and do == "seat":
            roll.free_seat(found.device, now)
            return redirect(request.path)
        elif found and do == "code":
            roll.change_code(classroom, found)
            return redirect("class-cards", classroom.key)
        elif found and form.is_valid():
            roll.rename(classroom, found, form.cleaned_data["name"])
        elif found:
            form = form if form.is_bound else RenameForm(initial={"name": found.name})
            context = {"key": classroom.key, "report": PupilReport(classroom, found, now)}
            return render(request, "classroom/board/pupil.html", context | {"form": form})
    return redirect(classroom.board_url)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def delete(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classroom/board/delete.html", {"key": classroom.key})
    running.delete(classroom.contest_id)
    messages.success(request, _("The class is deleted, with all its names and games."))
    return redirect("classes")
