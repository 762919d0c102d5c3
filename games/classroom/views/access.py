"""Who may see what: a class's pages are for its own people, and it may be gone."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils import timezone
from django_htmx.http import HttpResponseClientRefresh

from games.classroom import classes
from games.classroom.models import CLASS_LIFETIME, Classroom
from games.http import HtmxRequest, no_store
from games.people.owners import Owner, claim_owner
from games.rounds import running

View = Callable[..., HttpResponse]


def with_class(view: View) -> View:
    """Hand the view the class that has the URL's `key`."""

    @no_store
    @wraps(view)
    def wrapper(request: HtmxRequest, key: str, **parts: Any) -> HttpResponse:
        classroom = Classroom.objects.live(timezone.now()).filter(key=key).first()
        return view(request, classroom=classroom, **parts) if classroom else gone(request)

    return wrapper


def for_teacher(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Hand the view the class that has the URL's `key`, if one of its teachers is asking."""

    @no_store
    @wraps(view)
    def wrapper(request: HtmxRequest, key: str, **parts: Any) -> HttpResponseBase:
        now = timezone.now()
        if not (classroom := classes.taught_by(Owner.of(request), now).filter(key=key).first()):
            return not_the_teacher(request, key)
        if not request.htmx:
            classes.note_use(classroom, now)
        classroom.contest = running.after_any_bell(classroom.contest, now)
        return view(request, classroom=classroom, **parts)

    return wrapper


def teaches(request: HtmxRequest, classroom: Classroom) -> bool:
    return classroom.teachers.all().owned_by(Owner.of(request)).exists()


def not_the_teacher(request: HtmxRequest, key: str) -> HttpResponse:
    if request.htmx or not Classroom.objects.live(timezone.now()).filter(key=key).exists():
        return gone(request)
    return render(request, "classroom/not_yours.html", {"key": key}, status=HTTPStatus.FORBIDDEN)


def gone(request: HtmxRequest) -> HttpResponse:
    if request.htmx:
        return HttpResponseClientRefresh()
    context = {"days": CLASS_LIFETIME.days}
    return render(request, "classroom/gone.html", context, status=HTTPStatus.NOT_FOUND)


def claim_for_a_class(request: HtmxRequest) -> Owner:
    # So that the home page asks for classes only in a browser that may have some.
    return claim_owner(request, has_class=True)
