"""Who may see what. Each view is handed a tournament whose clocks have been brought up to now."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.core.cache import cache
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRefresh

from games.http import HtmxRequest, no_store
from games.news.polling import fingerprint_of, hold_of
from games.people.owners import Owner
from games.tournament import referee
from games.tournament.listings import may_have_any
from games.tournament.models import KEPT_FOR, Entry, Tournament

View = Callable[..., HttpResponseBase]

# A use is noted only this often, as each note is a write.
_NOTE_USE_EVERY = timedelta(minutes=10)
_NEWS_SHARED_SECONDS = 1


def with_tournament(view: View) -> Callable[..., HttpResponseBase]:
    @require_http_methods(["GET", "HEAD", "POST"])
    @no_store
    @wraps(view)
    def wrapper(request: HtmxRequest, key: str, **parts: Any) -> HttpResponseBase:
        for stored in Tournament.objects.with_round().filter(key=key):
            return view(request, tournament=referee.up_to_date(stored, timezone.now()), **parts)
        return gone(request)

    return wrapper


def for_a_crowd(view: View) -> View:
    """Watchers who have seen the same are given the same news, which takes no query.

    The answer says as of when it is, so a page that gets one just after newer news asks again.
    """

    @wraps(view)
    def wrapper(request: HtmxRequest, **parts: Any) -> HttpResponseBase:
        if not (request.htmx and request.method == "GET") or may_have_any(request):
            return view(request, **parts)
        asked = (request.get_full_path(), get_language(), hold_of(request))
        response: HttpResponseBase | None = cache.get(key := f"crowd-{fingerprint_of(*asked)}")
        if response is None:
            response = view(request, **parts)
            if response.status_code == HTTPStatus.OK:
                cache.set(key, response, _NEWS_SHARED_SECONDS)
        return response

    return wrapper


def for_player(view: View) -> View:
    @with_tournament
    @wraps(view)
    def wrapper(request: HtmxRequest, tournament: Tournament, **parts: Any) -> HttpResponseBase:
        if entry := own_entry(request, tournament):
            return view(request, tournament=tournament, entry=entry, **parts)
        return redirect(tournament.invitation_url)

    return wrapper


def for_organiser(view: View) -> View:
    @with_tournament
    @wraps(view)
    def wrapper(request: HtmxRequest, tournament: Tournament, **parts: Any) -> HttpResponseBase:
        if organises(request, tournament):
            return view(request, tournament=tournament, **parts)
        return not_the_organiser(request, tournament)

    return wrapper


def own_entry(request: HtmxRequest, tournament: Tournament) -> Entry | None:
    return (
        tournament.entries.played_by(Owner.of(request)).first() if may_have_any(request) else None
    )


def organises(request: HtmxRequest, tournament: Tournament) -> bool:
    if not may_have_any(request):
        return False
    now, organiser = timezone.now(), tournament.organisers.all().owned_by(Owner.of(request)).first()
    if organiser and not request.htmx and organiser.used_at < now - _NOTE_USE_EVERY:
        organiser.change(used_at=now)
    return organiser is not None


def has_begun_since_asking(request: HtmxRequest, tournament: Tournament) -> bool:
    """Leaving before the start costs nothing, so a question from then is asked again."""
    has_begun = "gathering" in request.POST and not tournament.is_gathering
    if has_begun:
        messages.info(request, _("The tournament has just begun, so read this again."))
    return has_begun


def not_the_organiser(request: HtmxRequest, tournament: Tournament) -> HttpResponse:
    context = {"tournament": tournament}
    return render(request, "tournament/not_yours.html", context, status=HTTPStatus.FORBIDDEN)


def gone(request: HtmxRequest) -> HttpResponse:
    if request.htmx:
        return HttpResponseClientRefresh()
    context = {"days": KEPT_FOR.days}
    return render(request, "tournament/gone.html", context, status=HTTPStatus.NOT_FOUND)
