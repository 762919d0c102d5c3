"""Inviting a friend, and joining by link or by code."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.engine.rules import Seat
from games.http import HtmxRequest, no_store, shareable_url
from games.online import limits, lobby, referee
from games.online.forms import CodeForm, JoinForm, NicknameForm
from games.online.models import Match, Side
from games.online.visitors import Visitor
from games.play import wording
from games.play.clock import current_datetime
from games.play.presses import RefusalError
from games.sessions import rerun_on_conflict
from games.setup.saves import Saves
from games.setup.settings import Settings


def invite(request: HtmxRequest, settings: Settings) -> HttpResponse:
    if limits.is_spent(limits.NEW_MATCHES, request):
        return limits.too_many(request)
    limits.spend(limits.NEW_MATCHES, request)
    _keep(request, settings)
    setup, host = settings.setup, Visitor.of(request)
    return redirect(
        lobby.invite(host, setup.rules, setup.first, setup.presentation, current_datetime())
    )


@require_POST
@no_store
def adjust(request: HtmxRequest, key: str) -> HttpResponse:
    """The host gives a nickname, or offers to play for ratings."""
    now, visitor, form = current_datetime(), Visitor.of(request), NicknameForm(request.POST)
    with referee.locked(key, now) as match:
        side = visitor.side_in(match)
        if side and match.status == Match.Status.OPEN:
            if side.player_id:
                match.ranked = request.POST.get("ranked") == "on"
                referee.publish(match, now)
            elif form.is_valid():
                side.name = form.cleaned_data["nickname"]
                side.save(update_fields=["name"])
            else:
                return invitation_page(request, match, side, form)
    return redirect(match)


@require_POST
@no_store
def join(request: HtmxRequest, key: str) -> HttpResponse:
    now, form = current_datetime(), JoinForm(request.POST)
    if form.is_valid():
        claim_browser(request, form.cleaned_data["ticket"])
        guest, fields = Visitor.of(request), form.cleaned_data
        try:
            with referee.locked(key, now) as match:
                if match.status == Match.Status.OPEN and not guest.side_in(match):
                    lobby.join(match, guest, fields["nickname"], fields["ranked"], now)
            return redirect(match)
        except RefusalError as error:
            form.add_error(None, str(error))
    return invitation_page(request, referee.current(key, now), None, form)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def enter_code(request: HtmxRequest) -> HttpResponse:
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        if limits.is_spent(limits.WRONG_CODES, request):
            return limits.too_many(request)
        if match := Match.objects.filter(code=form.cleaned_data["code"]).first():
            return redirect(match)
        limits.spend(limits.WRONG_CODES, request)
        form.add_error(
            "code", _("No open match has that code. It may be mistyped, or the match is full.")
        )
    return render(request, "online/code.html", {"form": form})


def invitation_page(
    request: HtmxRequest, match: Match, side: Side | None, form: NicknameForm | None = None
) -> HttpResponse:
    """What a match's address shows to anyone who is not playing in it now."""
    if match.status == Match.Status.VOID:
        return render(request, "online/void.html")
    if match.status != Match.Status.OPEN:
        return render(request, "online/full.html")
    host = match.seats[Seat.ONE]
    context = {
        "key": match.key,
        "host": host.name,
        "rules": [
            *wording.describe_rules(match.game.rules),
            *wording.describe_presentation(match.presentation),
            _("%(name)s starts") % {"name": host}
            if match.game.first is Seat.ONE
            else _("The guest starts"),
        ],
        "offers_ranked": match.ranked,
        "ranked_rules": wording.describe_rules(lobby.RANKED_RULES),
    }
    if side is None:
        return render(request, "online/join.html", {**context, "form": form or JoinForm()})
    code = match.code or ""
    context |= {
        "form": form or NicknameForm(initial={"nickname": host.name}),
        "has_account": host.player_id is not None,
        "link": shareable_url(request, match.get_absolute_url()),
        "code": f"{code[:4]} {code[4:]}",
        "code_page": shareable_url(request, reverse("code")),
        "seen": match.mark(current_datetime()),
    }
    return render(request, "online/invite.html", context)


@rerun_on_conflict
def claim_browser(request: HtmxRequest, ticket: str = "") -> None:
    request.session.claim_browser(ticket)


@rerun_on_conflict
def _keep(request: HtmxRequest, settings: Settings) -> None:
    request.session.claim_browser()
    Saves(request.session).keep_settings(settings)
