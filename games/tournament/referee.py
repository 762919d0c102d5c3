"""Running a tournament with nobody in charge: its start, its results, each next round, its end.

Every change is made inside `locked`. Time that has passed is made up for by whichever request or
sweep comes next, with each thing dated as if somebody had been looking.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

from django.db.models import Max
from django.utils.translation import gettext as _

from games.engine.axes import axes_for
from games.engine.rules import Seat
from games.engine.tournament import formats, knockout
from games.engine.tournament.record import Format, Pairing
from games.news.announcing import announce
from games.play.presentation import Presentation
from games.play.presses import RefusalError
from games.rounds import deadlines, games, running, seats
from games.rounds.models import Activity, Entrant, Round, RoundGame, game_topic
from games.setup.saves import encode_setup
from games.setup.settings import Setup
from games.tournament import records
from games.tournament.models import Tournament

Ending = RoundGame.Ending


@contextmanager
def locked(tournament: Tournament, now: datetime) -> Iterator[Tournament]:
    """Read the tournament afresh under its contest's lock, and move it on before and after."""
    with running.locked(tournament.contest_id, now) as contest:
        fresh = Tournament.objects.get(pk=tournament.pk)
        fresh.contest = contest
        if deadlines.is_due(contest, now):
            _move_on(fresh, now)
        yield fresh
        _move_on(fresh, now)
        fresh.version, fresh.changed_at = fresh.version + 1, now
        fresh.save()


def up_to_date(tournament: Tournament, now: datetime) -> Tournament:
    if not deadlines.is_due(tournament.contest, now):
        return tournament
    with locked(tournament, now) as fresh:
        return fresh


def start(tournament: Tournament, now: datetime) -> None:
    if not tournament.is_gathering:
        return
    if (players := tournament.entries.count()) < 2:
        raise RefusalError(_("A tournament needs at least two players. Send them its link."))
    usual = formats.usual_rounds(Format(tournament.format), players)
    tournament.planned_rounds = tournament.planned_rounds or usual
    _next_round(tournament, now, now)


def retitle(tournament: Tournament, title: str) -> None:
    tournament.title = title
    tournament.contest.publish()


def forfeit(
    tournament: Tournament, game: RoundGame, losers: Sequence[int], ending: Ending, at: datetime
) -> None:
    """End a locked game that one of its entrants has forfeited, or both have."""
    pairing = Pairing(game.entrant_ids[Seat.ONE], game.two_id)
    winner = formats.winner_without(records.draw_of(tournament), pairing, frozenset(losers))
    _end_game(game, ending, game.seat_of(winner), at)
    keep_reviews(game, at)


def keep_reviews(game: RoundGame, now: datetime) -> None:
    if game.has_review:
        for entrant in Entrant.objects.filter(pk__in=game.entrant_ids.values()):
            if (owner := entrant.device.owner).player_id or owner.browser:
                games.keep_review(game, owner, game.seat_of(entrant.pk), now)


def decide(tournament: Tournament, game: RoundGame, winner: Seat | None, now: datetime) -> None:
    """Set the result of a locked game. In a knockout, the next game begins anew with its winner."""
    if game.ending and game.winner == winner:
        return
    if reason := why_final(tournament, game):
        raise RefusalError(reason)
    following = game_after(tournament, game)
    if game.ending not in {Ending.FOUND, Ending.DECIDED}:
        game.reviews.all().delete()
    _end_game(game, Ending.DECIDED, winner, now)
    if following:
        announce(game_topic(following.pk))
        following.delete()
        record = records.record_of(tournament)
        pairs = knockout.pair(replace(record, rounds=record.rounds[:-1]))
        _add_games(
            tournament,
            [Pairing(*pair) for pair in pairs if game.winning_entrant_id in pair],
            now,
            now,
        )
        tournament.contest.publish()


def game_after(tournament: Tournament, game: RoundGame) -> RoundGame | None:
    """Find the game of a knockout that this one's winner went on to."""
    if not (tournament.is_knockout and game.winning_entrant_id):
        return None
    later = RoundGame.with_names().filter(round__number__gt=game.round.number)
    return later.filter(RoundGame.played_by(game.winning_entrant_id)).first()


def why_final(tournament: Tournament, game: RoundGame) -> str:
    """Say why a result can no longer be changed, if that is so."""
    if not (following := game_after(tournament, game)):
        return ""
    current = tournament.contest.running_round
    if (
        current
        and following.round_id == current.pk
        and not (following.ending and following.has_searches)
    ):
        return ""
    return _("This result stands, as its winner’s next game is over too.")


def _end_game(game: RoundGame, ending: Ending, winner: Seat | None, at: datetime) -> None:
    game.cut_short(ending, winner)
    game.moved_at = at
    game.save(update_fields=["ending", "winner", "version", "moved_at"])
    announce(game_topic(game.pk))


def _move_on(tournament: Tournament, now: datetime) -> None:
    contest = tournament.contest
    while current := contest.running_round:
        stops, under_way = (
            contest.stops(now),
            list(current.games.filter(ending="").select_for_update()),
        )
        for game in under_way:
            if lapse := deadlines.run_out(game, current, stops, now):
                forfeit(tournament, game, lapse.losers, Ending.TIMED_OUT, lapse.at)
        if under_way := [game for game in under_way if not game.ending]:
            deadlines.note_next(current, under_way, stops, now)
            return
        ended_at = current.games.aggregate(last=Max("moved_at"))["last"]
        running.end(contest)
        _next_round(tournament, ended_at, now)


def _next_round(tournament: Tournament, at: datetime, now: datetime) -> None:
    if pairings := formats.next_round(records.record_of(tournament)):
        rules = tournament.rules
        setup = Setup(rules=rules, presentation=Presentation(axes_for(rules.size)), opponent=None)
        settings = encode_setup(setup) | {"turn_seconds": tournament.turn_seconds}
        running.open_round(tournament.contest, Activity.MATCHES, at, settings=settings)
        _add_games(tournament, pairings, at, now)
        tournament.contest.publish()


def _add_games(
    tournament: Tournament, pairings: list[Pairing], at: datetime, now: datetime
) -> None:
    current, draw = tournament.contest.round, records.draw_of(tournament)
    assert isinstance(current, Round)
    entrants, new = Entrant.objects.in_bulk(draw.players), []
    for pairing in pairings:
        game = RoundGame(round=current, kind=RoundGame.Kind.MATCH, moved_at=at)
        game.one, game.two = entrants[pairing.first], entrants.get(pairing.second)
        if formats.is_walkover(draw, pairing):
            winner = formats.winner_without(draw, pairing, draw.left)
            game.cut_short(Ending.LEFT if game.two else Ending.BYE, game.seat_of(winner))
        new.append(game)
    seats.seat_after_results(tournament.contest, RoundGame.objects.bulk_create(new), now)
