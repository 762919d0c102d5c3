"""What an organiser can do. None of these pages shows more of a game than the wall does."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.http import HtmxRequest, shareable_url
from games.people.keys import new_secret
from games.people.owners import Owner
from games.play.presses import RefusalError
from games.rounds import running
from games.rounds.models import RoundGame
from games.tournament import records, referee, roster, wording
from games.tournament.forms import NameForm, ResultForm, TitleForm
from games.tournament.listings import claim_for_a_tournament
from games.tournament.models import Organiser, Tournament
from games.tournament.scoreboard import Scoreboard, cards_of
from games.tournament.views.access import (
    for_organiser,
    has_begun_since_asking,
    not_the_organiser,
    organises,
    with_tournament,
)


@require_POST
@for_organiser
def start(request: HtmxRequest, tournament: Tournament) -> HttpResponse:
    try:
        with referee.locked(tournament, now := timezone.now()) as locked:
            referee.start(locked, now)
    except RefusalError as error:
        messages.error(request, str(error))
    return redirect(tournament)


@for_organiser
def manage(request: HtmxRequest, tournament: Tournament) -> HttpResponse:
    """A POST replaces the private link, or else changes the title."""
    is_titled = "title" in request.POST
    form = TitleForm(request.POST if is_titled else None, initial={"title": tournament.title})
    if "renew" in request.POST or form.is_valid():
        with referee.locked(tournament, timezone.now()) as locked:
            if form.is_valid():
                referee.retitle(locked, form.cleaned_data["title"])
            else:
                _renew_link(request, locked)
        return redirect(request.path)
    numbers = range(1, tournament.round_number + 1)
    number = Paginator(numbers, 1).get_page(request.GET.get("round", len(numbers))).number
    played = RoundGame.with_names().filter(round__contest=tournament.contest, round__number=number)
    context = {
        "tournament": tournament,
        "form": form,
        "entries": Scoreboard(tournament).entries.values(),
        "numbers": numbers,
        "number": number,
        "round": wording.name_round(tournament, number),
        "cards": cards_of(played.exclude(two=None)),
        "link": shareable_url(request, tournament.private_url),
    }
    return render(request, "tournament/manage/page.html", context)


@for_organiser
def player(request: HtmxRequest, tournament: Tournament, number: int) -> HttpResponse:
    if not (entry := tournament.entries.filter(pk=number).first()):
        return _back(tournament)
    is_removal, is_named = "remove" in request.POST, "name" in request.POST
    form = NameForm(request.POST if is_named else None, initial={"name": entry.name})
    if is_removal or form.is_valid():
        try:
            with referee.locked(tournament, now := timezone.now()) as locked:
                if has_begun_since_asking(request, locked):
                    return redirect(request.path)
                for fresh in locked.entries.filter(pk=number):
                    if is_removal:
                        roster.remove(locked, fresh, now)
                    else:
                        roster.rename(locked, fresh, form.cleaned_data["name"])
            return _back(tournament)
        except ValidationError as error:
            form.add_error("name", error)
    context = {"tournament": tournament, "entry": entry, "form": form}
    return render(request, "tournament/manage/player.html", context)


@for_organiser
def result(request: HtmxRequest, tournament: Tournament, number: int) -> HttpResponse:
    games = records.games_of(tournament).filter(pk=number, two__isnull=False)
    if not (game := games.first()):
        return _back(tournament)
    form = ResultForm(tournament, game, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            with referee.locked(tournament, now := timezone.now()) as locked:
                for fresh in games.select_for_update(of=["self"]):
                    referee.decide(locked, fresh, form.seat, now)
            return _back(tournament)
        except RefusalError:
            return redirect(request.path)  # The page says why.
    following = referee.game_after(tournament, game)
    context = {
        "tournament": tournament,
        "card": cards_of([game])[0],
        "form": form,
        "why_final": referee.why_final(tournament, game),
        "following": following and cards_of([following])[0].title,
    }
    return render(request, "tournament/manage/result.html", context)


@for_organiser
def end(request: HtmxRequest, tournament: Tournament) -> HttpResponse:
    if request.method != "POST":
        return render(request, "tournament/manage/end.html", {"tournament": tournament})
    with referee.locked(tournament, timezone.now()) as locked:
        running.end(locked.contest)
    return redirect(tournament)


@for_organiser
def delete(request: HtmxRequest, tournament: Tournament) -> HttpResponse:
    if request.method != "POST":
        return render(request, "tournament/manage/delete.html", {"tournament": tournament})
    running.delete(tournament.contest_id)
    messages.success(request, _("The tournament is deleted, with all its names and games."))
    return redirect("tournaments")


@with_tournament
def enter(request: HtmxRequest, tournament: Tournament, secret: str) -> HttpResponse:
    """The private link leads on to a URL that holds no secret."""
    if organises(request, tournament):
        return redirect(tournament)
    if not constant_time_compare(secret, tournament.secret):
        return not_the_organiser(request, tournament)
    if request.method != "POST":
        return render(request, "tournament/manage/enter.html", {"tournament": tournament})
    owner = claim_for_a_tournament(request)
    tournament.organisers.get_or_create(**owner.columns, defaults={"used_at": timezone.now()})
    return redirect(tournament)


def _renew_link(request: HtmxRequest, tournament: Tournament) -> None:
    tournament.secret = new_secret()
    tournament.organisers.exclude(pk__in=Organiser.objects.owned_by(Owner.of(request))).delete()
    messages.success(request, _("This is a new link. The old one no longer works."))


def _back(tournament: Tournament) -> HttpResponse:
    return redirect("tournament-manage", tournament.key)
