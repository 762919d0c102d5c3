"""One game of a round: beginning it, saving it, and how it stands once it is cut short."""

from dataclasses import replace
from datetime import datetime
from random import Random

from django.db import transaction

from games.engine.actions import Forfeit
from games.engine.arrangement import arrange_fleet
from games.engine.game import Game
from games.engine.rules import Rules, Seat
from games.people.owners import Owner
from games.play import codec, turns
from games.play.state import PlayState
from games.play.switches import Switch, Switches
from games.play.tips import Tip
from games.review import history
from games.rounds.models import Progress, Round, RoundGame

_OPPONENTS = {
    RoundGame.Kind.SHARED: "device",
    RoundGame.Kind.MATCH: "online",
    RoundGame.Kind.HUNT: "",
}
_BY_TIME = {RoundGame.Ending.BELL, RoundGame.Ending.TIMED_OUT}
_CHANGED_BY_PLAY = ["stored_state", "stored_progress", "version", "moved_at", "ending", "winner"]


def find(number: int, at: Round, now: datetime, *, lock: bool) -> RoundGame | None:
    """A game begins when it is first found, so that starting a round holds its lock briefly."""
    games = RoundGame.objects.filter(pk=number).order_by()
    game = next(iter(games.select_for_update() if lock else games), None)
    if game and game.round_id == at.pk:
        game.round = at
    if game is None or game.stored_state or game.ending:
        return game
    if not lock:
        with transaction.atomic():
            return find(number, at, now, lock=True)
    store(game, first_state(game, at, now), now)
    return game


def first_state(game: RoundGame, at: Round, now: datetime) -> PlayState:
    setup, is_shared = at.setup, game.kind == RoundGame.Kind.SHARED
    if game.is_hunt:
        hunt = codec.decode_game(at.fleet) if at.fleet else random_hunt(setup.rules)
        # Nobody is there to ask about a puzzle that is homework.
        has_hints = hunt.rules.is_puzzle and at.open_until is not None
        state = turns.new_state(hunt, setup.presentation, offers_hints=has_hints)
    elif game.kind == RoundGame.Kind.MATCH:
        state = setup.new_state(turn_seconds=at.turn_seconds)
    else:
        # A pair takes turns to start, from round to round.
        if setup.first and is_shared and at.number % 2 == 0:
            setup = replace(setup, first=setup.first.other)
        state = setup.new_state(
            computer=None if is_shared else at.level,
            is_shared=is_shared,
            hides_fleets=setup.table,
            tips=frozenset(Tip),
        )
    # A round that does not set Quick search leaves the switches to each browser.
    for seat, entrant_id in game.entrant_ids.items() if "quick" in at.settings else ():
        state = state.with_seat(seat, switches=_switches_of(entrant_id, at))
    if at.turn_seconds:
        return replace(state, clock=at.placing_clock(game.moved_at))
    return state if state.cover else state.with_clock_started(now)


def random_hunt(rules: Rules) -> Game:
    return Game.hunt(rules, arrange_fleet(rules, Random()))


def store(game: RoundGame, state: PlayState, now: datetime) -> None:
    """Save the state of a locked game, with what the standings need of it, in one write."""
    game.stored_progress = [Progress.of(state, seat) for seat in Seat]
    if game.hold(state) and not game.ending:
        game.version, game.moved_at = game.version + 1, now
        if outcome := state.game.outcome:
            game.ending, game.winner = RoundGame.Ending.FOUND, outcome.winner
    game.save(update_fields=_CHANGED_BY_PLAY)


def state_of(game: RoundGame, now: datetime) -> PlayState | None:
    """For the engine, a game that was cut short is one that somebody gave up."""
    if not game.stored_state or (game.ending and game.game.is_placing):
        return None
    if not game.ending or game.state.is_over:
        return game.state
    loser = Seat(game.winner).other if game.winner else game.game.turn
    forfeit = Forfeit(loser, timed_out=game.ending in _BY_TIME)
    return turns.play(game.state, forfeit, turns.Context(now))


def keep_review(game: RoundGame, reader: Owner, seat: Seat | None, now: datetime) -> bool:
    """Put the game in a reader's history, if it has a review."""
    if not (game.has_review and (state := state_of(game, now))):
        return False
    opponent = state.computer or _OPPONENTS[RoundGame.Kind(game.kind)]
    key, readers = game.review_key, {reader: seat}
    history.keep(key, state.game, state.presentation, readers, opponent=opponent, source=game)
    return True


def _switches_of(entrant_id: int, at: Round) -> Switches:
    """An entrant's switches go on from their last game, and never touch a shared browser's."""
    begun = RoundGame.objects.filter(RoundGame.played_by(entrant_id), stored_state__has_key="seats")
    for one_id, seats in begun.order_by("-pk").values_list("one", "stored_state__seats")[:1]:
        if kept := seats[one_id != entrant_id].get("switches"):
            return {Switch(name): is_on for name, is_on in kept.items()}
    return {Switch.QUICK: at.settings["quick"], Switch.SOUND: False}
