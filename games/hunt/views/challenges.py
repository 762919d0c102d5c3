"""A challenge's one URL: its maker's page, and for anyone else the hunt."""

from http import HTTPStatus

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.http import HtmxRequest, no_store
from games.hunt import challenges
from games.hunt.description import SeaDescription
from games.hunt.forms import HunterForm
from games.hunt.models import CHALLENGE_LIFETIME, Challenge
from games.hunt.results import HuntResult
from games.hunt.views import making
from games.hunt.views.hunting import HuntView
from games.people import limits
from games.people.models import name_columns
from games.people.owners import Owner, claim_owner
from games.play.presses import RefusalError


class ChallengeResult(HuntResult):
    template = "hunt/challenge_result.html"

    @property
    def key(self) -> str:
        return self._hunt.target.challenge.key

    @property
    def share_title(self) -> str:
        return _("Challenge")


class ChallengeView(HuntView):
    kind = "challenge"
    result_class = ChallengeResult
    target: Challenge | None

    @property
    def url(self) -> str:
        return reverse("challenge", args=[self.kwargs["key"]])

    def find_target(self) -> Challenge | None:
        return challenges.find(self.kwargs["key"])

    def names(self) -> tuple[str, str]:
        return "", _("Challenge")

    def page(self) -> HttpResponse:
        if self.target and self.owner.includes(self.target.owner):
            return making.page(self.request, self.target)
        return super().page()

    def start_page(self) -> HttpResponse:
        if self.target is None:
            return _gone(self.request)
        form = HunterForm(initial={"nickname": self.request.user.get_username()})
        return _invitation(self.request, self.target, form)


@require_POST
@no_store
def start(request: HtmxRequest, key: str) -> HttpResponse:
    if not (challenge := challenges.find(key)):
        return _gone(request)
    if Owner.of(request).includes(challenge.owner):
        return redirect(challenge)
    form = HunterForm(request.POST, other=challenge.name, account=request.user.pk)
    if form.is_valid():
        if not limits.NEW_HUNTS.allows(request):
            return limits.too_many(request)
        name = name_columns(form.cleaned_data["nickname"], request.user.get_username())
        try:
            challenges.enter(challenge, claim_owner(request), name)
            return redirect(challenge)
        except RefusalError as error:
            form.add_error(None, str(error))
    return _invitation(request, challenge, form)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def private_link(request: HtmxRequest, key: str, secret: str) -> HttpResponse:
    """It makes a guest's challenge the visitor's own, as after Clear this device."""
    challenge = challenges.find(key)
    if not (challenge and constant_time_compare(secret, challenge.secret)):
        return _gone(request)
    if challenge.player_id or Owner.of(request).includes(challenge.owner):
        return redirect(challenge)
    if request.method != "POST":
        return render(request, "hunt/take_over.html")
    challenge.change(**claim_owner(request).columns)
    return redirect(challenge)


def _invitation(request: HtmxRequest, challenge: Challenge, form: HunterForm) -> HttpResponse:
    context = {
        "key": challenge.key,
        "maker": challenge.name,
        "description": SeaDescription(challenge.rules),
        "form": form,
    }
    return render(request, "hunt/challenge.html", context)


def _gone(request: HtmxRequest) -> HttpResponse:
    context = {"days": CHALLENGE_LIFETIME.days}
    return render(request, "hunt/gone.html", context, status=HTTPStatus.NOT_FOUND)
