"""A tournament's rows, read into the record that the formats work on."""

from dataclasses import replace

from django.db.models import QuerySet

from games.engine.rules import Seat
from games.engine.tournament.record import Format, Pairing, Record
from games.rounds.models import RoundGame
from games.tournament.models import Entry, Tournament


def draw_of(tournament: Tournament) -> Record:
    """Read only who plays, and none of their games."""
    entries = list(tournament.entries.order_by("lot", "pk").values_list("pk", "leaving"))
    return Record(
        format=Format(tournament.format),
        players=tuple(key for key, _leaving in entries),
        left=frozenset(key for key, leaving in entries if leaving),
        planned_rounds=tournament.planned_rounds,
    )


def record_of(tournament: Tournament) -> Record:
    """A game that is under way has no winner, and its hits do not count yet."""
    rounds: list[list[Pairing]] = [[] for _round in range(tournament.round_number)]
    columns = ("round__number", "one", "two", "winner", "ending", "stored_progress")
    for number, one, two, seat, ending, progress in games_of(tournament).values_list(*columns):
        hits = (progress[0][0], progress[1][0]) if ending and progress else (0, 0)
        winner = {Seat.ONE: one, Seat.TWO: two}[Seat(seat)] if seat else None
        rounds[number - 1].append(Pairing(one, two, winner, hits))
    return replace(draw_of(tournament), rounds=tuple(map(tuple, rounds)))


def games_of(tournament: Tournament) -> QuerySet[RoundGame]:
    """A round that another request has begun since the tournament was read is left out."""
    return RoundGame.objects.filter(
        round__contest=tournament.contest_id, round__number__lte=tournament.round_number
    )


def games_played_by(entry: Entry) -> QuerySet[RoundGame]:
    return RoundGame.with_names().filter(RoundGame.played_by(entry.pk))


def has_games_left(tournament: Tournament, entry: Entry) -> bool:
    if entry.leaving or tournament.is_over:
        return False
    if not (latest := games_played_by(entry).last()) or not latest.ending:
        return True
    is_out = tournament.is_knockout and latest.winning_entrant_id != entry.pk
    return tournament.has_rounds_to_come and not is_out
