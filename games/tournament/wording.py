"""A tournament in a player's words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engine.rules import Seat
from games.engine.tournament.record import Format
from games.engine.tournament.table import TIE_BREAKS, TieBreak
from games.play.paces import Pace
from games.play.screens.base import sentences
from games.play.wording import describe_rules, isolated, listed
from games.rounds.models import RoundGame
from games.tournament.models import FORMAT_NAMES, KEPT_FOR, LONGEST_STANDSTILL, Tournament

Ending = RoundGame.Ending

FORMAT_MEANINGS = {
    Format.SWISS: gettext_lazy("A set number of rounds, in which players with equal points meet."),
    Format.ALL_PLAY_ALL: gettext_lazy("Everybody plays everybody once."),
    Format.KNOCKOUT: gettext_lazy("The bracket is drawn by lot, and whoever loses is out."),
}
TIE_BREAK_HEADINGS = {
    TieBreak.OPPONENTS: gettext_lazy("Opponents"),
    TieBreak.DIRECT: gettext_lazy("Direct"),
    TieBreak.BEATEN: gettext_lazy("Beaten"),
    TieBreak.STILL_IN: gettext_lazy("Still in"),
    TieBreak.HITS: gettext_lazy("Hits"),
}
_TIE_BREAKS = {
    TieBreak.OPPONENTS: gettext_lazy("the points of all one’s opponents"),
    TieBreak.DIRECT: gettext_lazy("direct wins against those with equal points"),
    TieBreak.BEATEN: gettext_lazy("the points of the opponents that one has beaten"),
    TieBreak.STILL_IN: gettext_lazy("not having been knocked out"),
    TieBreak.HITS: gettext_lazy("hits in all games"),
}
_LOSSES = {
    Ending.TIMED_OUT.value: gettext_lazy("Out of time"),
    Ending.RESIGNED.value: gettext_lazy("Resigned"),
    Ending.LEFT.value: gettext_lazy("Gave up the game"),
}


def describe_tournament(tournament: Tournament) -> list[str]:
    parts = [str(FORMAT_NAMES[tournament.format])]
    if rounds := tournament.planned_rounds:
        parts.append(ngettext("%(count)d round", "%(count)d rounds", rounds) % {"count": rounds})
    return [*parts, str(Pace(tournament.pace).label), *describe_rules(tournament.rules)]


def describe_stage(tournament: Tournament) -> str:
    if tournament.is_gathering:
        return _("Waiting for the start")
    if tournament.is_over:
        return _("The tournament is over")
    return name_round(tournament, tournament.round_number)


def name_round(tournament: Tournament, number: int) -> str:
    names = {0: _("Final"), 1: _("Semi-finals"), 2: _("Quarter-finals")}
    if tournament.is_knockout and (name := names.get(tournament.planned_rounds - number)):
        return name
    return _("Round %(number)d of %(rounds)d") % {
        "number": number,
        "rounds": tournament.planned_rounds,
    }


def explain_tie_breaks(tournament: Tournament) -> str:
    tie_breaks = listed(_TIE_BREAKS[one] for one in TIE_BREAKS[Format(tournament.format)])
    message = _(
        "A win or a bye is one point. Tie-breaks, in order: %(tie_breaks)s, and last the draw."
    )
    if tournament.is_knockout:
        leavers = _("Whoever has left comes last of those who got as far.")
    else:
        leavers = _("Whoever has left comes after those who stayed.")
    return sentences(message % {"tie_breaks": tie_breaks}, leavers)


def explain_clock(tournament: Tournament) -> list[str]:
    if tournament.pace == Pace.OFF:
        clock = explain_no_clock()
    else:
        clock = _("Whoever runs out of time loses the game. Placing the fleet is timed too.")
    if tournament.is_knockout:
        return [clock, _("If neither player comes, the draw decides who goes through.")]
    return [clock, _("If neither player comes, both lose.")]


def explain_no_clock() -> str:
    message = _("With no clock, whoever does not move for %(days)d days loses the game.")
    return message % {"days": LONGEST_STANDSTILL.days}


def explain_keeping() -> str:
    message = _(
        "Anybody with the link or the code sees the names and the games. "
        "All of it is removed %(days)d days after the end."
    )
    return message % {"days": KEPT_FOR.days}


def name_in(game: RoundGame, seat: Seat) -> str:
    return isolated(entrant.name) if (entrant := game.entrant_in(seat)) else ""


def result_for(game: RoundGame, seat: Seat) -> str:
    """Say in a word or two how a game stands for one seat."""
    if not game.ending:
        progress = game.progress(seat)
        if progress.is_placing:
            return _("Placing")
        return ngettext("%(count)d hit", "%(count)d hits", progress.hits) % {"count": progress.hits}
    if game.ending == Ending.BYE:
        return _("Bye")
    if game.ending == Ending.BELL and game.winner is None:
        return _("Not finished")
    return _("Won") if game.winner == seat else str(_LOSSES.get(game.ending, _("Lost")))
