"""Coming into a class. Opening its link takes no seat, so a chat app's preview takes none."""

from django.conf import settings as site
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from games.classroom import roll, rounds
from games.classroom.forms import JoinForm, SeatForm
from games.classroom.models import CLASS_LIFETIME, Classroom
from games.classroom.views.access import claim_browser, teaches, with_class
from games.http import HtmxRequest, go_to
from games.play.clock import current_datetime
from games.play.presses import RefusalError
from games.play.wording import listed
from games.setup.languages import keep_language


@with_class
def invitation(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    """What a class's address shows to a browser that has no desk in it."""
    if request.htmx or request.method == "POST":
        return go_to(request, f"{classroom.get_absolute_url()}?unseated")
    if (language := request.GET.get("lang", "")) in dict(site.LANGUAGES):
        # Left in the address, it would overrule the language switch.
        return keep_language(redirect(classroom), language)
    return _page(request, classroom, JoinForm(classroom))


@require_POST
@with_class
def join(request: HtmxRequest, classroom: Classroom) -> HttpResponse:
    now, seat = current_datetime(), SeatForm(request.POST)
    form = JoinForm(classroom, None if seat.is_valid() else request.POST)
    if not (seat.is_valid() or form.is_valid()):
        return _page(request, classroom, form)
    browser = claim_browser(request, seat.cleaned_data.get("ticket", ""))
    try:
        with rounds.locked(classroom.key, now) as locked:
            if seat.is_valid():
                roll.take_seat(locked, browser, seat.cleaned_data["seat"], now)
            else:
                roll.join(locked, browser, form.names, now)
    except RefusalError as error:
        return _page(request, classroom, form, str(error))
    return redirect(classroom)


def _page(
    request: HtmxRequest, classroom: Classroom, form: JoinForm, refusal: str = ""
) -> HttpResponse:
    free = roll.free_desks(classroom, current_datetime())
    context = {
        "key": classroom.key,
        "form": form,
        "refusal": refusal,
        "seats": [(desk.pk, listed(pupil.name for pupil in desk.pupils.all())) for desk in free],
        "is_door_open": classroom.is_door_open,
        "makes_up_names": classroom.makes_up_names,
        "was_unseated": "unseated" in request.GET,
        "is_teacher": teaches(request, classroom),
        "days": CLASS_LIFETIME.days,
    }
    return render(request, "classroom/join.html", context)
