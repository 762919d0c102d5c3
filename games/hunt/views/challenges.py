"""A challenge's one address: its maker's page, and for anyone else the hunt."""

from collections.abc import Callable

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.http import HtmxRequest, go_to, no_store
from games.hunt import challenges
from games.hunt.briefing import Briefing
from games.hunt.forms import HunterForm
from games.hunt.hunters import Hunter
from games.hunt.models import CHALLENGE_LIFETIME, Challenge
from games.hunt.occasions import Occasion
from games.hunt.results import Result
from games.hunt.views import hunting, making
from games.play.presses import RefusalError


class ChallengeResult(Result):
    template = "hunt/challenge_result.html"

    @property
    def key(self) -> str:
        return self._hunt.target.challenge.key

    @property
    def share_title(self) -> str:
        return _("Challenge")


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def challenge(request: HtmxRequest, key: str) -> HttpResponse:
    if not (found := challenges.live().filter(key=key).first()):
        return _gone(request, key)
    if request.method == "POST":
        return hunting.press(request, _occasion(found))
    hunter = Hunter.of(request)
    if hunter.is_owner_of(found):
        return making.page(request, found)
    if hunt := hunter.hunt_for(found):
        return hunting.show(request, _occasion(found), hunt)
    form = HunterForm(initial={"nickname": request.user.get_username()})
    return _invitation(request, found, form)


@require_POST
@no_store
def start(request: HtmxRequest, key: str) -> HttpResponse:
    if not (found := challenges.live().filter(key=key).first()):
        return _gone(request, key)
    if Hunter.of(request).is_owner_of(found):
        return redirect(found)
    form = HunterForm(request.POST)
    if form.is_valid():
        if not hunting.may_begin(request):
            return hunting.too_many(request)
        hunter = hunting.claim_browser(request, form.cleaned_data["ticket"])
        try:
            challenges.enter(found, hunter, form.cleaned_data["nickname"])
            return redirect(found)
        except RefusalError as error:
            form.add_error(None, str(error))
    return _invitation(request, found, form)


@no_store
def part(
    request: HtmxRequest, key: str, view: Callable[[HtmxRequest, Occasion], HttpResponse]
) -> HttpResponse:
    found = challenges.live().filter(key=key).first()
    return view(request, _occasion(found)) if found else _gone(request, key)


def _occasion(found: Challenge) -> Occasion:
    return Occasion(
        kind="challenge",
        target=found,
        title=_("Challenge"),
        url=found.get_absolute_url(),
        result=ChallengeResult,
    )


def _invitation(request: HtmxRequest, found: Challenge, form: HunterForm) -> HttpResponse:
    context = {"key": found.key, "maker": found.name, "briefing": Briefing(found.rules)}
    return render(request, "hunt/challenge.html", {**context, "form": form})


def _gone(request: HtmxRequest, key: str) -> HttpResponse:
    if request.htmx:
        return go_to(request, reverse("challenge", args=[key]))
    return render(request, "hunt/gone.html", {"days": CHALLENGE_LIFETIME.days}, status=404)
