"""Who may see what: a class's pages are for its own browsers, and it may be gone."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django_htmx.http import HttpResponseClientRefresh

from games.classroom import classes, rounds
from games.classroom.models import CLASS_LIFETIME, Classroom
from games.http import HtmxRequest, no_store
from games.play.clock import current_datetime
from games.sessions import rerun_on_conflict

View = Callable[..., HttpResponse]


def with_class(view: View) -> View:
    """Hands the view the class that has the address's `key`."""

    @no_store
    @wraps(view)
    def wrapper(request: HtmxRequest, key: str, **parts: Any) -> HttpResponse:
        classroom = rounds.live(current_datetime()).filter(key=key).first()
        return view(request, classroom, **parts) if classroom else gone(request)

    return wrapper


def for_teacher(view: View) -> View:
    """As `with_class`, in a browser that holds the board."""

    @no_store
    @wraps(view)
    def wrapper(request: HtmxRequest, key: str, **parts: Any) -> HttpResponse:
        now = current_datetime()
        if classroom := classes.taught_by(request.session.browser, now).filter(key=key).first():
            return view(request, rounds.after_any_bell(classroom, now), **parts)
        if request.htmx or not rounds.live(now).filter(key=key).exists():
            return gone(request)
        return not_yours(request, key)

    return wrapper


def teaches(request: HtmxRequest, classroom: Classroom) -> bool:
    return classroom.teachers.filter(browser=request.session.browser).exists()


def not_yours(request: HtmxRequest, key: str) -> HttpResponse:
    return render(request, "classroom/not_yours.html", {"key": key}, status=HTTPStatus.FORBIDDEN)


def gone(request: HtmxRequest) -> HttpResponse:
    if request.htmx:
        return HttpResponseClientRefresh()
    context = {"days": CLASS_LIFETIME.days}
    return render(request, "classroom/gone.html", context, status=HTTPStatus.NOT_FOUND)


@rerun_on_conflict
def claim_browser(request: HtmxRequest, ticket: str) -> str:
    # So that the home page asks for classes only in a browser that may have some.
    request.session["has_class"] = True
    return request.session.claim_browser(ticket)
