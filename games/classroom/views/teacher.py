"""Opening a class, and the teacher's pages that a room need not see."""

from contextlib import nullcontext
from dataclasses import replace

from django.contrib import messages
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.classroom import classes, roll, rounds
from games.classroom.forms import ClassForm, RenameForm
from games.classroom.hiding import Hiding
from games.classroom.lessons import LessonForm
from games.classroom.models import CLASS_LIFETIME, Activity, Classroom, Pupil, new_secret
from games.classroom.report import PupilReport
from games.classroom.views import lessons
from games.classroom.views.access import claim_browser, for_teacher, not_yours, teaches, with_class
from games.http import HtmxRequest, go_to, no_store, shareable_url
from games.limits import Limit
from games.online import limits
from games.play.clock import current_datetime
from games.play.forms import PressForm
from games.play.presses import RefusalError
from games.play.responses import handed_feedback, redirect_with_feedback, render_screen
from games.play.screens.base import Feedback, Link, Seating
from games.play.screens.placing import PlacingScreen
from games.setup.settings_form import Submission

# A whole school shares one address.
NEW_CLASSES = Limit("classes", 200)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def own_classes(request: HtmxRequest) -> HttpResponse:
    """Lists this browser's classes. The lesson page posts here to open another."""
    if request.method == "POST":
        return _open(request)
    taught = classes.taught_by(request.session.browser, current_datetime())
    rows = [
        (one.board_url, one.spaced_code, one.opened_at, one.get_activity_display(), one.size)
        for one in taught.annotate(size=Count("desks__pupils"))
    ]
    return render(request, "classroom/classes.html", {"rows": rows, "days": CLASS_LIFETIME.days})


def _open(request: HtmxRequest) -> HttpResponse:
    submission = Submission(LessonForm(request.POST), lessons.FOR_PAIRS)
    if not (settings := submission.accepted):
        return lessons.render_form(request, submission)
    if not NEW_CLASSES.allows(request):
        return limits.too_many(request)
    chosen = ClassForm(request.POST).chosen()
    try:
        classroom = classes.open_class(
            claim_browser(request, chosen.get("ticket", "")),
            settings,
            Activity(chosen["activity"]),
            current_datetime(),
            language=submission.language,
            makes_up_names=chosen["names"] == "made-up",
        )
    except RefusalError as error:
        return lessons.render_form(request, submission, refusal=str(error))
    return redirect(classroom.board_url)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def second_device(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    """The private link shows only in answer to a press, so that no reload projects it."""
    link, do = "", request.POST.get("do")
    if do == "renew":
        with rounds.locked(classroom.key, current_datetime()) as classroom:
            classroom.secret = new_secret()
            classroom.save()
            classroom.teachers.exclude(browser=request.session.browser).delete()
        messages.success(request, _("The old link is void, and only this device has the board."))
        return redirect(request.path)
    if do == "show":
        path = reverse("class-enter", args=[classroom.key, classroom.secret])
        link = shareable_url(request, path)
    context = {"key": classroom.key, "link": link, "others": classroom.teachers.count() - 1}
    return render(request, "classroom/board/second_device.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@with_class
def enter(request: HtmxRequest, classroom: Classroom, secret: str) -> HttpResponse:
    """The private link. It leads on to the board's own address, which holds no secret."""
    if teaches(request, classroom):
        return redirect(classroom.board_url)
    if not constant_time_compare(secret, classroom.secret):
        return not_yours(request, classroom.key)
    if request.method != "POST":
        return render(request, "classroom/board/enter.html", {"form": ClassForm()})
    browser = claim_browser(request, ClassForm(request.POST).chosen().get("ticket", ""))
    classroom.teachers.get_or_create(browser=browser)
    return redirect(classroom.board_url)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def pupil(request: HtmxRequest, classroom: Classroom, number: int) -> HttpResponse:
    now, do = current_datetime(), request.POST.get("do")
    form = RenameForm(request.POST if do == "rename" else None)
    with rounds.locked(classroom.key, now) if do else nullcontext(classroom) as classroom:
        found = Pupil.objects.filter(desk__classroom=classroom, pk=number).first()
        if found and do == "remove":
            roll.remove(classroom, found)
        elif found and do == "seat":
            roll.free_seat(found.desk, now)
            return redirect(request.path)
        elif found and form.is_valid():
            roll.rename(classroom, found, form.cleaned_data["name"])
        elif found:
            form = form if form.is_bound else RenameForm(initial={"name": found.name})
            context = {"key": classroom.key, "report": PupilReport(classroom, found, now)}
            return render(request, "classroom/board/pupil.html", context | {"form": form})
    return redirect(classroom.board_url)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def hide_fleet(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    if request.method != "POST":
        hiding = Hiding(classroom)
        warning = Feedback(notice=_("Keep this off the projector."))
        feedback = handed_feedback(request, hiding.controls.revision) or warning
        return _placing(request, classroom, hiding, replace(feedback, is_full_page=True))
    form = PressForm(request.POST)
    with rounds.locked(classroom.key, current_datetime()) as classroom:
        hiding = Hiding(classroom)
        answer = hiding.press(form.to_press()) if form.is_valid() else form.refusal()
    if answer is None:
        return go_to(request, classroom.board_url)
    if request.htmx:
        return _placing(request, classroom, hiding, answer)
    return redirect_with_feedback(request.path, hiding.controls.revision, answer, form.fold)


def _placing(
    request: HtmxRequest, classroom: Classroom, hiding: Hiding, feedback: Feedback
) -> HttpResponse:
    seating = Seating(
        presentation=hiding.presentation,
        other_name="",
        way_out=Link(_("Back to the board"), classroom.board_url),
        log_url="",
    )
    return render_screen(request, PlacingScreen(hiding.view, hiding.controls, seating, feedback))


@require_http_methods(["GET", "HEAD", "POST"])
@for_teacher
def delete(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    if request.method != "POST":
        return render(request, "classroom/board/delete.html", {"key": classroom.key})
    classes.delete(classroom.pk)
    messages.success(request, _("The class is deleted, with all its names and games."))
    return redirect("classes")
