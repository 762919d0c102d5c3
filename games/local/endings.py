"""What the end of a local game says of the player's record."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine.rules import Seat
from games.local.local_game import LocalGame
from games.local.record import Record
from games.play.presses import Verb
from games.play.screens.base import Button
from games.play.wording import LEVEL_NAMES, player_name


def remarks(local: LocalGame, record: Record) -> tuple[str, ...]:
    if local.state.hints:
        return (_("With hints"),)
    chart = local.state.game.chart_of(local.seat)
    if not (local.opponent and chart.is_cleared):
        return ()
    searches, wins = len(chart.searched), record.run.wins
    shortest = record.shortest_wins(chart.rules)
    best = _beside_the_best(searches, shortest)
    run = ngettext("%(count)d win in a row.", "%(count)d wins in a row.", wins) % {"count": wins}
    both = (best, run if wins > 1 else "")
    # The better news comes first.
    return tuple(filter(None, both if searches in shortest[:1] else reversed(both)))


def offer(local: LocalGame, record: Record) -> Button | None:
    if local.opponent and (level := record.run.next_level):
        return Button(_("Move up to %(level)s") % {"level": LEVEL_NAMES[level]}, Verb.AGAIN, level)
    return None


def standing(local: LocalGame, record: Record) -> str:
    if not local.opponent:
        return pair_score(local.names, record)
    wins, losses = record.score(local.opponent)
    message = _("Your record against %(level)s: won %(wins)d, lost %(losses)d.")
    return message % {"level": LEVEL_NAMES[local.opponent], "wins": wins, "losses": losses}


def pair_score(names: tuple[str, str], record: Record) -> str:
    one, two = record.pair_wins(names)
    if not one + two:
        return ""
    return _("Games won by %(first)s: %(one)d. By %(second)s: %(two)d.") % {
        "first": player_name(names[0], Seat.ONE),
        "one": one,
        "second": player_name(names[1], Seat.TWO),
        "two": two,
    }


def _beside_the_best(searches: int, shortest: tuple[int, ...]) -> str:
    match shortest:
        case (best, _second) if best < searches:
            return _("Your best under these rules is %(best)d.") % {"best": best}
        case (best, second) if best == second:
            return _("That equals your best.")
        case (_best, second):
            return _("A new best! It was %(best)d.") % {"best": second}
    return ""
