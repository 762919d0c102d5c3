"""What the end of a game against the computer says of the player's record."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.local.local_game import LocalGame
from games.local.record import Record
from games.play.presses import Verb
from games.play.screens.base import Button
from games.play.wording import LEVEL_NAMES


def remarks(local: LocalGame, record: Record) -> tuple[str, ...]:
    if local.hints:
        return (_("With hints"),)
    if not (local.opponent and local.view.other_sea.is_cleared):
        return ()
    searches, wins = len(local.view.other_sea.searched), record.run.wins
    best = _beside_the_best(searches, record.shortest_wins(local.game.rules))
    run = ngettext("%(count)d win in a row.", "%(count)d wins in a row.", wins) % {"count": wins}
    return tuple(filter(None, (best, run if wins > 1 else "")))


def offer(local: LocalGame, record: Record) -> Button | None:
    if local.opponent and (level := record.run.next_level):
        return Button(_("Move up to %(level)s") % {"level": LEVEL_NAMES[level]}, Verb.AGAIN, level)
    return None


def _beside_the_best(searches: int, shortest: tuple[int, ...]) -> str:
    match shortest:
        case (best, _second) if best < searches:
            return _("Your best under these rules is %(best)d.") % {"best": best}
        case (best, second) if best == second:
            return _("That equals your best.")
        case (_best, second):
            return _("A new best! It was %(best)d.") % {"best": second}
    return ""
