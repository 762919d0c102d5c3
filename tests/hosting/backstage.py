"""Setting a scene in a server's database, and reading what is left there. See `Site.backstage`."""

from datetime import timedelta
from secrets import token_hex

from django.contrib.sessions.models import Session
from django.db.models import F, Sum
from django.test import Client
from django.utils import timezone

from games.engine.actions import ConfirmFleet, Search
from games.engine.computer import Level
from games.engine.notation import parse_fleet
from games.engine.rules import PRESETS, Seat
from games.models import Outage
from games.online import lobby, referee
from games.online.models import Match, Player, QueuePlace
from games.play import turns
from games.review.models import HistoryEntry
from games.sessions import SessionStore
from tests.benchmarks.large_fleets import LARGE_FLEETS
from tests.online.people import log_in
from tests.review.games import keep, played
from tests.web.fleets import STANDARD


def accounts(count):
    """The cookies of so many new players, signed in."""
    return [_sign_in(_new_player()) for _player in range(count)]


def last_searches(count):
    """Ranked matches in which one side needs one more hit, but has run out of time."""
    return [_last_search() for _match in range(count)]


def finished_games(sea, count):
    """The addresses of the reviews of so many different games."""
    rules, levels = (PRESETS | LARGE_FLEETS)[sea], (Level.NORMAL, Level.HARD)
    return [keep(played(rules, n, levels), key=token_hex(8), browser=str(n)) for n in range(count)]


def ledger():
    players = Player.objects.annotate(changes=Sum("sides__rating_change", default=0))
    return {
        "players": list(players.values("rating", "games", "wins", "changes")),
        "matches": {
            match.get_absolute_url(): {
                "status": match.status,
                "actions": match.stored_state["actions"],
            }
            for match in Match.objects.all()
        },
        "reviews": HistoryEntry.objects.count(),
    }


def saved_game(session_key):
    return SessionStore(session_key)["game"]


def let_time_pass(seconds):
    """For a server that is stopped."""
    span = timedelta(seconds=seconds)
    for match in Match.objects.all():
        match.stored_state["clock"][1] -= seconds
        match.save()
    return Outage.objects.filter(ended_at=None).update(began_at=F("began_at") - span)


def expire_sessions():
    return Session.objects.update(expire_date=timezone.now())


def _new_player():
    return Player.objects.create_user(token_hex(8))


def _sign_in(player):
    client = Client()
    log_in(client, player)
    return {name: cookie.value for name, cookie in client.cookies.items()}


def _last_search():
    then, fleet = timezone.now() - timedelta(minutes=5), parse_fleet(STANDARD)
    places = (QueuePlace(player=_new_player()) for _seat in Seat)
    match = lobby.start_paired(*places, then)

    def play(action):
        referee.store(match, turns.play(match.state, action, turns.Context(then)), then)

    for seat, side in match.seats.items():
        referee.note_arrival(side)
        play(ConfirmFleet(seat, fleet))
    leader = match.seats[match.game.turn]
    *hits, last = (cell for ship in fleet for cell in ship.cells)
    for cell in hits:
        play(Search(match.game.turn, (cell,)))
    return {
        "url": match.get_absolute_url(),
        "cell": str(last),
        "leader": _sign_in(leader.player),
        "waiter": _sign_in(leader.other.player),
    }
