"""Inviting a friend, and joining by link."""

from collections.abc import Callable
from datetime import datetime
from functools import wraps
from http import HTTPStatus

from django.conf import settings as site
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.engine.rules import Seat
from games.http import HtmxRequest, go_to, no_store, shareable_url
from games.news.announcing import announce
from games.news.polling import fingerprint_of
from games.online import lobby, nicknames, ratings, referee, wording
from games.online.forms import ClockForm, JoinForm
from games.online.models import Match, Side
from games.online.models.matches import RANKED_TURN_SECONDS
from games.online.screens import onward
from games.people import limits
from games.people.owners import Owner, claim_owner, ticket_of
from games.play.feedback import Fingerprint
from games.play.paces import Pace
from games.play.presses import RefusalError
from games.play.wording import describe_presentation, describe_rules
from games.sessions import rerun_on_conflict
from games.setup.nickname_form import NicknameForm
from games.setup.saves import Saves
from games.setup.settings import Settings

MatchPage = Callable[..., HttpResponse]


def with_match(view: MatchPage) -> MatchPage:
    """If the match is gone, its own page says so."""

    @wraps(view)
    def wrapper(request: HtmxRequest, key: str, **parts: str) -> HttpResponse:
        try:
            return view(request, key, **parts)
        except Http404:
            return go_to(request, reverse("match", args=[key]))

    return wrapper


def invite(request: HtmxRequest, settings: Settings) -> HttpResponse:
    if not limits.NEW_MATCHES.allows(request):
        return limits.too_many(request)
    _keep(request, settings)
    return redirect(lobby.invite(Owner.of(request), settings.setup, settings.pace, timezone.now()))


@require_POST
@no_store
@with_match
def adjust(request: HtmxRequest, key: str) -> HttpResponse:
    """The inviter gives a nickname, or offers to play for ratings."""
    now = timezone.now()
    with referee.locked(key, now) as match:
        side, is_open = match.side_of(Owner.of(request)), match.status == Match.Status.OPEN
        if side and side.player_id and is_open:
            match.ranked = site.STRANGERS and request.POST.get("ranked") == "on"
            referee.publish(match, now)
        if side is None or not _may_be_named(side):
            return HttpResponse(status=HTTPStatus.NO_CONTENT) if request.htmx else redirect(match)
        form = NicknameForm(request.POST, other="" if is_open else side.other.name)
        if form.is_valid():
            side.change(nickname=form.cleaned_data["nickname"])
            announce(side.topic)
    if request.htmx:
        return render(request, "online/nickname_saved.html", {"form": form})
    return invitation_page(request, match, form) if form.errors and is_open else redirect(match)


@require_POST
@no_store
@with_match
def set_clock(request: HtmxRequest, key: str) -> HttpResponse:
    """The inviter can change it until somebody joins."""
    now, form = timezone.now(), ClockForm(request.POST)
    with referee.locked(key, now) as match:
        may_choose = match.status == Match.Status.OPEN and match.side_of(Owner.of(request))
        if may_choose and form.is_valid() and form.cleaned_data["clock"]:
            match.pace = form.cleaned_data["clock"]
            referee.publish(match, now)
    return redirect(match)


@require_POST
@no_store
@with_match
def join(request: HtmxRequest, key: str) -> HttpResponse:
    now = timezone.now()
    found = referee.find(key, now)
    form = JoinForm(request.POST, other=found.seats[Seat.ONE].name if found else "")
    if form.is_valid():
        friend, asked = claim_owner(request), form.cleaned_data
        try:
            with referee.locked(key, now) as match:
                if match.status == Match.Status.OPEN and not match.side_of(friend):
                    if asked["clock"] not in {"", match.pace}:
                        raise RefusalError(
                            _("The clock has just been changed. Check it, and join.")
                        )
                    lobby.join(match, friend, asked["nickname"], asked["ranked"], now)
            return redirect(match)
        except RefusalError as error:
            form.add_error(None, str(error))
    return invitation_page(request, referee.find(key, now), form)


def invitation_page(
    request: HtmxRequest, match: Match | None, form: NicknameForm | None = None
) -> HttpResponse:
    """A match's URL shows this to anyone who is not playing in it now."""
    if match is None:
        return render(request, "online/gone.html", status=HTTPStatus.NOT_FOUND)
    now, owner = timezone.now(), Owner.of(request)
    side = match.side_of(owner)
    context: dict[str, object] = {"key": match.key, "has_accounts": site.STRANGERS}
    if match.status == Match.Status.VOID:
        context |= {"reason": wording.why_void(match), "kind": wording.kind_of(match)}
        context["onward"] = side and onward(match)
        if side:
            side.note_news_seen()
        if side and side.has_dodged and side.player:
            context["penalty"] = wording.ranked_wait(ratings.wait_left(side.player, now))
        return render(request, "online/void.html", context)
    if match.status != Match.Status.OPEN:
        return render(request, "online/full.html", context)
    inviter, pace = match.seats[Seat.ONE], Pace(match.pace)
    context |= {
        "pace": pace,
        "inviter": inviter.name and str(inviter),
        "rules": [
            *describe_rules(pace.applied_to(match.game.rules)),
            *describe_presentation(match.state.presentation),
            _("%(name)s starts") % {"name": inviter}
            if match.game.first is Seat.ONE
            else _("The guest starts"),
        ],
        "offers_ranked": lobby.offers_ranked(match),
        "ranked_rules": [
            *describe_rules(lobby.PUBLIC_SETUP.rules),
            wording.describe_turn_time(RANKED_TURN_SECONDS),
        ],
    }
    if side is None:
        context["form"] = form or JoinForm(initial={"nickname": nicknames.last_nickname(owner)})
        if ratings.is_pair_at_limit(inviter.player_id, owner.player_id, now):
            context["pair_limit"] = wording.PAIR_LIMIT
        return render(request, "online/join.html", context)
    context |= {
        "form": form or NicknameForm(initial={"nickname": inviter.name}),
        "paces": list(Pace),
        "has_account": inviter.player_id is not None,
        "link": shareable_url(request, match.get_absolute_url()),
        "code": match.spaced_code,
        "code_page": shareable_url(request, reverse("code")),
        "seen": str(fingerprint_of_match(match, now)),
    }
    return render(request, "online/invite.html", context)


def fingerprint_of_match(match: Match, now: datetime, watchers: int | None = None) -> Fingerprint:
    if match.status == Match.Status.OPEN:
        return Fingerprint("match", str(match.version))
    sides = match.seats.values()
    offers = "".join(f"{side.offers_rematch(now):d}" for side in sides)
    people = [(side.name, side.is_away(now)) for side in sides]
    details = fingerprint_of(match.clock(now), people, watchers)
    return Fingerprint("match", f"{match.version}-{match.is_late(now):d}{offers}", details)


def _may_be_named(side: Side) -> bool:
    """The last letters of a nickname can arrive just after the friend has."""
    match = side.match
    is_early = side.is_live and match.game.is_placing
    return is_early and match.origin == Match.Origin.INVITATION and not side.player_id


@rerun_on_conflict
def _keep(request: HtmxRequest, settings: Settings) -> None:
    request.session.claim_browser(ticket_of(request))
    Saves(request.session).keep_settings(settings)
