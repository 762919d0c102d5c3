"""Coming into a class. Opening its link takes no seat, so a chat app's preview takes none."""

from django.conf import settings as site
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from games.classroom import classes, roll
from games.classroom.forms import JoinForm, SeatForm
from games.classroom.models import CLASS_LIFETIME, Classroom
from games.classroom.views.access import claim_for_a_class, teaches, with_class
from games.http import HtmxRequest, go_to
from games.play.presses import RefusalError
from games.play.wording import listed
from games.setup.languages import keep_language


@with_class
def invitation(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    """A class's URL shows this to anyone who has not joined it."""
    if request.htmx or request.method == "POST":
        return go_to(request, f"{classroom.get_absolute_url()}?unseated")
    if (language := request.GET.get("lang", "")) in dict(site.LANGUAGES):
        # Left in the URL, it would overrule the language switch.
        return keep_language(redirect(classroom), language)
    return _page(request, classroom, JoinForm(classroom))


@require_POST
@with_class
def join(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    now, seat = timezone.now(), SeatForm(request.POST)
    form = JoinForm(classroom, None if seat.is_valid() else request.POST)
    if not (seat.is_valid() or form.is_valid()):
        return _page(request, classroom, form)
    owner = claim_for_a_class(request)
    try:
        with classes.locked(classroom, now) as locked:
            if seat.is_valid():
                roll.take_seat(locked, owner, seat.cleaned_data["seat"], now)
            else:
                roll.join(locked, owner, form.names, now)
    except RefusalError as error:
        return _page(request, classroom, form, str(error))
    return redirect(classroom)


def _page(
    request: HtmxRequest, classroom: Classroom, form: JoinForm, refusal: str = ""
) -> HttpResponse:
    free = roll.free_devices(classroom, timezone.now())
    context = {
        "key": classroom.key,
        "form": form,
        "refusal": refusal,
        "seats": [(one.pk, listed(pupil.name for pupil in one.entrants.all())) for one in free],
        "is_door_open": classroom.is_door_open,
        "makes_up_names": classroom.makes_up_names,
        "was_unseated": "unseated" in request.GET,
        "is_teacher": teaches(request, classroom),
        "days": CLASS_LIFETIME.days,
    }
    return render(request, "classroom/join.html", context)
