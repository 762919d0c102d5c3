"""Coming into a class. Opening its link takes no seat, so a chat app's preview takes none."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from games.classroom import classes, roll
from games.classroom.forms import JoinForm, ReturnForm, SeatForm
from games.classroom.models import CLASS_LIFETIME, Classroom
from games.classroom.views.access import claim_for_a_class, teaches, with_class
from games.http import HtmxRequest, go_to
from games.people import limits
from games.people.owners import Owner
from games.play.presses import RefusalError
from games.play.wording import listed


@with_class
def invitation(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    """A class's URL shows this to anyone who has not joined it."""
    if request.htmx or request.method == "POST":
        return go_to(request, f"{classroom.get_absolute_url()}?unseated")
    return _page(request, classroom)


@require_POST
@with_class
def join(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    now, seat = timezone.now(), SeatForm(request.POST)
    form = JoinForm(classroom, None if seat.is_valid() else request.POST)
    if not (seat.is_valid() or form.is_valid()):
        return _page(request, classroom, form=form)
    owner = claim_for_a_class(request)
    classes.note_use(classroom, now)
    try:
        with classes.locked(classroom, now) as locked:
            if seat.is_valid():
                roll.take_seat(locked, owner, seat.cleaned_data["seat"], now)
            else:
                roll.join(locked, owner, form.names, now, is_new="new" in request.POST)
    except RefusalError as error:
        is_taken = isinstance(error, roll.NameTakenError)
        return _page(request, classroom, form=form, refusal=str(error), is_name_taken=is_taken)
    return redirect(classroom)


@require_POST
@with_class
def come_back(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    now, form = timezone.now(), ReturnForm(classroom, request.POST)
    if limits.WRONG_PERSONAL_CODES.is_spent(request):
        return limits.too_many(request)
    if form.is_valid():
        owner = claim_for_a_class(request)
        classes.note_use(classroom, now)
        try:
            with classes.locked(classroom, now) as locked:
                roll.come_back(locked, owner, form.codes, now)
            return redirect(classroom)
        except roll.WrongCodeError as error:
            limits.WRONG_PERSONAL_CODES.spend(request)
            form.add_error("code", str(error))
    return _page(request, classroom, return_form=form)


@require_POST
@with_class
def leave(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    """Not you? makes way for the next pupil at a shared computer."""
    with classes.locked(classroom, timezone.now()) as locked:
        roll.leave(locked, Owner.of(request))
    return redirect(classroom)


def _page(request: HtmxRequest, classroom: Classroom, **changes: object) -> HttpResponse:
    free = roll.free_devices(classroom, timezone.now())
    context = {
        "key": classroom.key,
        "page_url": classroom.get_absolute_url(),
        "title": classroom.title,
        "form": JoinForm(classroom),
        "return_form": ReturnForm(classroom),
        "seats": [(one.pk, listed(pupil.name for pupil in one.entrants.all())) for one in free],
        "is_door_open": classroom.is_door_open,
        "makes_up_names": classroom.makes_up_names,
        "homework_until": classroom.homework_until,
        "was_unseated": "unseated" in request.GET,
        "is_teacher": teaches(request, classroom),
        "days": CLASS_LIFETIME.days,
        "promised_end": classroom.promised_end,
    }
    return render(request, "classroom/join.html", context | changes)
