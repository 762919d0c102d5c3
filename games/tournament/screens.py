"""A player's screens between games: waiting, a game that was not played, and a result."""

from django.utils.translation import gettext as _

from games.engine.rules import Seat
from games.play.presses import Verb
from games.play.screens.base import Button, Feedback, ScreenOptions, sentences
from games.play.screens.covers import NoticeScreen
from games.play.screens.finished import FinishedScreen
from games.play.state import PlayState
from games.play.watching import describe_win
from games.play.wording import isolated
from games.rounds.models import RoundGame
from games.tournament import records, wording
from games.tournament.models import Entry, Tournament

Ending = RoundGame.Ending


class WaitingScreen(NoticeScreen):
    def __init__(
        self, headline: str, hint: str, options: ScreenOptions, feedback: Feedback
    ) -> None:
        super().__init__("lobby", headline, hint, feedback)
        self.options = options

    @property
    def template(self) -> str:
        return "tournament/screens/waiting.html"


class ResultScreen(FinishedScreen):
    def __init__(
        self,
        game: RoundGame,
        state: PlayState,
        seat: Seat,
        options: ScreenOptions,
        feedback: Feedback,
    ) -> None:
        super().__init__(state.view(seat), state[seat].controls, options, feedback)
        if game.ending != Ending.FOUND:
            self.has_won, self.closeness = game.winner == seat, ""
            self.headline, self.hint = _verdict(game, seat), _why(game, seat)

    @property
    def template(self) -> str:
        return "tournament/screens/result.html"


def waiting(
    tournament: Tournament,
    game: RoundGame | None,
    seat: Seat,
    options: ScreenOptions,
    feedback: Feedback,
) -> WaitingScreen:
    if game is None:
        return WaitingScreen(isolated(tournament.name), options.go_on_hint, options, feedback)
    hint = sentences(_why(game, seat), options.go_on_hint)
    return WaitingScreen(_verdict(game, seat), hint, options, feedback)


def way_on(tournament: Tournament, entry: Entry) -> tuple[Button | None, str]:
    """Say what comes next for a player who has no game under way."""
    if entry.leaving == Entry.Leaving.REMOVED:
        return None, _("The organiser has removed you from the tournament.")
    if entry.leaving:
        return None, _("You have withdrawn from the tournament.")
    if tournament.is_over:
        return None, _("The tournament is over. See who is on the podium.")
    if entry.entrant.device.stays_until:
        return Button(_("Next game"), Verb.AGAIN), _("The next round has begun.")
    if tournament.is_gathering:
        name = _("You play as %(name)s.") % {"name": isolated(entry.name)}
        return None, sentences(name, _("Your first game begins here when the organiser starts."))
    if records.has_games_left(tournament, entry):
        return None, _("Your next game begins here when this round is over.")
    # Only a correction takes a game away from under a player.
    why = "" if entry.entrant.device.game_id else _("The organiser has corrected a result.")
    return None, sentences(why, _("You have no more games. You can watch the others."))


def introduce(tournament: Tournament, game: RoundGame, seat: Seat) -> str:
    """In a knockout, a correction may have brought another opponent than a moment ago."""
    number, opponent = game.round.number, game.entrant_ids[seat.other]
    facts = {"number": number, "name": wording.name_in(game, seat.other)}
    decided = RoundGame.objects.filter(
        RoundGame.played_by(opponent), round__number=number - 1, ending=Ending.DECIDED
    )
    was_decided = tournament.is_knockout and number > 1 and decided.exists()
    return sentences(
        _("Round %(number)d: you play %(name)s.") % facts,
        _("The organiser decided their last game.") if was_decided else "",
    )


def _verdict(game: RoundGame, seat: Seat) -> str:
    if game.ending == Ending.BYE:
        return _("You have a bye")
    if game.winner is None:
        return _("Nobody wins")
    return _("You win") if game.winner == seat else describe_win(wording.name_in(game, seat.other))


def _why(game: RoundGame, seat: Seat) -> str:
    has_won, other = game.winner == seat, {"name": wording.name_in(game, seat.other)}
    match game.ending:
        case Ending.BYE:
            return _("You sit this round out, and it counts as a win.")
        case Ending.TIMED_OUT if has_won:
            return _("%(name)s has run out of time.") % other
        case Ending.TIMED_OUT:
            return _("You ran out of time.")
        case Ending.RESIGNED:
            return _("%(name)s resigned.") % other if has_won else _("You resigned.")
        case Ending.LEFT:
            return _("%(name)s has left the tournament.") % other if has_won else ""
        case Ending.BELL:
            return _("The tournament was ended early, so the hits decide.")
    return _("The organiser has decided this game.")
