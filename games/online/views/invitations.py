"""Inviting a friend, and joining by link or by code."""

from collections.abc import Callable

from django.conf import settings as site
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games.engine.rules import Seat
from games.http import HtmxRequest, no_store, shareable_url
from games.online import limits, lobby, naming, ratings, referee, wording
from games.online.forms import CodeForm, JoinForm, NicknameForm
from games.online.models import Match, Side
from games.online.screens import onward
from games.online.visitors import Visitor, claim_browser, ticket_of
from games.play.clock import current_datetime
from games.play.presses import RefusalError
from games.play.wording import describe_presentation, describe_rules
from games.sessions import rerun_on_conflict
from games.setup.saves import Saves
from games.setup.settings import Settings


def invite(request: HtmxRequest, settings: Settings) -> HttpResponse:
    if not limits.NEW_MATCHES.allows(request):
        return limits.too_many(request)
    _keep(request, settings)
    setup, host = settings.setup, Visitor.of(request, naming.last_nickname(request.session.browser))
    match = lobby.invite(host, setup.rules, setup.first, setup.presentation, current_datetime())
    return redirect(match)


@require_POST
@no_store
def adjust(request: HtmxRequest, key: str) -> HttpResponse:
    """The host gives a nickname, or offers to play for ratings."""
    now, visitor, form = current_datetime(), Visitor.of(request), NicknameForm(request.POST)
    with referee.locked(key, now) as match:
        side, is_open = visitor.side_in(match), match.status == Match.Status.OPEN
        if side and side.player_id and is_open:
            match.ranked = site.STRANGERS and request.POST.get("ranked") == "on"
            referee.publish(match, now)
        if side is None or not _may_be_named(side):
            return HttpResponse(status=204) if request.htmx else redirect(match)
        if form.is_valid():
            side.change(name=form.cleaned_data["nickname"])
            if not is_open:
                referee.publish(match, now)
    if request.htmx:
        return render(request, "online/nickname_saved.html", {"form": form})
    if form.errors and is_open:
        return invitation_page(request, match, side, form)
    return redirect(match)


@require_POST
@no_store
def join(request: HtmxRequest, key: str) -> HttpResponse:
    now, form = current_datetime(), JoinForm(request.POST)
    if form.is_valid():
        claim_browser(request, form.cleaned_data["ticket"])
        guest = Visitor.of(request, form.cleaned_data["nickname"])
        try:
            with referee.locked(key, now) as match:
                if match.status == Match.Status.OPEN and not guest.side_in(match):
                    lobby.join(match, guest, form.cleaned_data["ranked"], now)
            return redirect(match)
        except RefusalError as error:
            form.add_error(None, str(error))
    return invitation_page(request, referee.current(key, now), None, form)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def enter_code(request: HtmxRequest, elsewhere: Callable[[str], str | None]) -> HttpResponse:
    """`elsewhere` gives the address for a code that is no match's, such as a class's."""
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        if limits.WRONG_CODES.is_spent(request):
            return limits.too_many(request)
        if match := Match.objects.filter(code=form.cleaned_data["code"]).first():
            return redirect(match)
        if address := elsewhere(form.cleaned_data["code"]):
            return redirect(address)
        limits.WRONG_CODES.spend(request)
        problem = _("No open match or class has that code. Check it; a match may also be full.")
        form.add_error("code", problem)
    return render(request, "online/code.html", {"form": form})


def invitation_page(
    request: HtmxRequest, match: Match, side: Side | None, form: NicknameForm | None = None
) -> HttpResponse:
    """What a match's address shows to anyone who is not playing in it now."""
    now, player = current_datetime(), Visitor.of(request).player
    context: dict[str, object] = {"key": match.key, "has_accounts": site.STRANGERS}
    if match.status == Match.Status.VOID:
        context |= {"reason": wording.why_void(match), "kind": wording.kind_of(match)}
        context["onward"] = side and onward(match)
        if side and side.has_dodged and player:
            context["penalty"] = wording.ranked_wait(ratings.wait_left(player, now))
        return render(request, "online/void.html", context)
    if match.status != Match.Status.OPEN:
        return render(request, "online/full.html", context)
    host = match.seats[Seat.ONE]
    context |= {
        "host": host.name and str(host),
        "rules": [
            *describe_rules(match.game.rules),
            *describe_presentation(match.presentation),
            _("%(name)s starts") % {"name": host}
            if match.game.first is Seat.ONE
            else _("The guest starts"),
        ],
        "offers_ranked": lobby.offers_ranked(match),
        "ranked_rules": describe_rules(lobby.PUBLIC_RULES),
    }
    if side is None:
        nickname = naming.last_nickname(request.session.browser)
        context["form"] = form or JoinForm(initial={"nickname": nickname})
        if player and ratings.is_pair_at_limit(host.player_id, player.pk, now):
            context["pair_limit"] = wording.PAIR_LIMIT
        return render(request, "online/join.html", context)
    code = match.code or ""
    context |= {
        "form": form or NicknameForm(initial={"nickname": host.name}),
        "has_account": host.player_id is not None,
        "link": shareable_url(request, match.get_absolute_url()),
        "code": f"{code[:4]} {code[4:]}",
        "code_page": shareable_url(request, reverse("code")),
        "seen": match.mark(now),
    }
    return render(request, "online/invite.html", context)


def _may_be_named(side: Side) -> bool:
    """The last letters of a nickname can arrive just after the friend has."""
    match = side.match
    is_early = side.is_live and match.game.is_placing
    return is_early and match.origin == Match.Origin.INVITATION and not side.player_id


@rerun_on_conflict
def _keep(request: HtmxRequest, settings: Settings) -> None:
    request.session.claim_browser(ticket_of(request))
    Saves(request.session).keep_settings(settings)
