"""A player's seat: taking it, moving it, and giving it up. Opening a link does none of these."""

from http import HTTPStatus

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.http import HtmxRequest, go_to, shareable_url
from games.people.owners import Owner
from games.play.presses import RefusalError
from games.tournament import records, referee, roster, wording
from games.tournament.forms import NameForm
from games.tournament.listings import claim_for_a_tournament
from games.tournament.models import Entry, Tournament
from games.tournament.views.access import (
    for_player,
    has_begun_since_asking,
    organises,
    own_entry,
    with_tournament,
)


@with_tournament
def invitation(request: HtmxRequest, tournament: Tournament) -> HttpResponse:
    """A tournament's link shows this to anybody who does not play in it."""
    if request.htmx or request.method == "POST":
        return go_to(request, f"{tournament.invitation_url}?unseated")
    if "unseated" in request.GET:
        messages.info(request, _("This device no longer has a seat in the tournament."))
    if not tournament.takes_players:
        return redirect(tournament)
    return _page(request, tournament, NameForm(initial={"name": request.user.get_username()}))


@require_POST
@with_tournament
def join(request: HtmxRequest, tournament: Tournament) -> HttpResponse:
    now, form = timezone.now(), NameForm(request.POST)
    if form.is_valid():
        seen_at = None if Owner.of(request) == Owner() else now
        owner = claim_for_a_tournament(request)
        try:
            with referee.locked(tournament, now) as locked:
                roster.join(locked, owner, form.cleaned_data["name"], seen_at)
            has_to_start = tournament.is_gathering and organises(request, tournament)
            return redirect(tournament if has_to_start else tournament.invitation_url)
        except ValidationError as error:
            form.add_error("name", error)
        except RefusalError as error:
            form.add_error(None, str(error))
    return _page(request, tournament, form)


@for_player
def seat(request: HtmxRequest, tournament: Tournament, entry: Entry) -> HttpResponse:
    """It has the player's games and a guest's private link, which a POST replaces."""
    if request.method == "POST":
        roster.renew_link(entry)
        messages.success(request, _("This is a new link. The old one no longer works."))
        return redirect(request.path)
    games = [
        {
            "round": wording.name_round(tournament, game.round.number),
            "opponent": wording.name_in(game, own.other),
            "result": wording.result_for(game, own),
            "review": game.has_review and game.pk,
        }
        for game in records.games_played_by(entry).select_related("round")
        if (own := game.seat_of(entry.pk))
    ]
    is_guest = entry.entrant.device.player_id is None
    context = {
        "tournament": tournament,
        "name": entry.name,
        "games": games,
        "link": shareable_url(request, entry.private_url) if is_guest else "",
        "may_withdraw": records.has_games_left(tournament, entry),
    }
    return render(request, "tournament/seat.html", context)


@with_tournament
def take_seat(request: HtmxRequest, tournament: Tournament, secret: str) -> HttpResponse:
    """Using the private link does not spend it. An account's seat opens only by signing in."""
    if own_entry(request, tournament):
        return redirect(tournament.invitation_url)
    linked = tournament.entries.filter(secret=secret, entrant__device__player=None)
    if not linked.exists():
        context = {"tournament": tournament}
        return render(request, "tournament/seat_gone.html", context, status=HTTPStatus.NOT_FOUND)
    if request.method != "POST":
        return render(request, "online/take_seat.html")
    owner, now = claim_for_a_tournament(request), timezone.now()
    with referee.locked(tournament, now) as locked:
        if (entry := linked.first()) and not locked.entries.played_by(owner).exists():
            roster.move(locked, entry, owner, now)
    return redirect(tournament.invitation_url)


@for_player
def withdraw(request: HtmxRequest, tournament: Tournament, entry: Entry) -> HttpResponse:
    if request.method != "POST":
        return render(request, "tournament/withdraw.html", {"tournament": tournament})
    with referee.locked(tournament, now := timezone.now()) as locked:
        if has_begun_since_asking(request, locked):
            return redirect(request.path)
        for fresh in locked.entries.filter(pk=entry.pk):
            roster.withdraw(locked, fresh, now)
    return redirect(tournament)


def _page(request: HtmxRequest, tournament: Tournament, form: NameForm) -> HttpResponse:
    context = {
        "tournament": tournament,
        "form": form,
        "facts": wording.describe_tournament(tournament),
        "clock": wording.explain_clock(tournament),
        "keeping": wording.explain_keeping(),
    }
    return render(request, "tournament/join.html", context)
