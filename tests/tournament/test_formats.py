"""Whole tournaments of 2 to 64 players, with any results and any leavers."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.tournament import formats, knockout, swiss
from games.engine.tournament.record import Format, Pairing, Record
from games.engine.tournament.table import table

SIZES = range(2, 65)


@pytest.fixture
def fresh_server():
    """Nothing here needs a database."""


def play(format_, size, rng, rounds=None, leaving=0, joining=0):
    """Yield the record before each round, and at the end. A tenth of the games see nobody come."""
    players = tuple(rng.sample(range(1, 1000), size))
    planned = rounds or formats.usual_rounds(format_, size)
    record = Record(format=format_, players=players, planned_rounds=planned)
    while pairings := formats.next_round(record):
        yield record
        played = []
        for pairing in pairings:
            losers = record.left
            if not formats.is_walkover(record, pairing):
                losers = frozenset(rng.sample(pairing.players, 1 + (rng.random() < 0.1)))
            winner = formats.winner_without(record, pairing, losers)
            played.append(pairing._replace(winner=winner, hits=(rng.randrange(3),) * 2))
        # The last one cannot leave, as the tournament ends with the last but one.
        leavers = [one for one in record.staying if rng.random() < leaving][
            : len(record.staying) - 1
        ]
        late = (1000 + len(record.players),) * (rng.random() < joining)
        record = replace(
            record,
            rounds=(*record.rounds, tuple(played)),
            left=record.left.union(leavers),
            players=record.players + late,
        )
    yield record


def played_out(format_, size, **options):
    *_earlier, record = play(format_, size, Random(size), **options)
    return record


def meetings(record):
    return Counter(frozenset(p.players) for p in record.pairings if p.second)


def byes(record):
    return Counter(pairing.first for pairing in record.pairings if not pairing.second)


def most_out_of_step(record):
    starts = Counter(pairing.first for pairing in record.pairings if pairing.second)
    seconds = Counter(pairing.second for pairing in record.pairings)
    return max(abs(starts[player] - seconds[player]) for player in record.players)


def can_pair(players, met):
    """By trying everything. An odd player may sit out."""
    if len(players) < 2:
        return True
    first, *others = players
    rests = ([p for p in others if p != one] for one in others if not met[frozenset((first, one))])
    return any(can_pair(rest, met) for rest in rests) or (
        len(players) % 2 and can_pair(others, met)
    )


@pytest.mark.parametrize("size", SIZES)
def test_in_all_play_all_everybody_meets_once_and_starts_half(size):
    record = played_out(Format.ALL_PLAY_ALL, size)
    assert meetings(record) == Counter(map(frozenset, combinations(record.players, 2)))
    assert byes(record) == Counter(record.players * (size % 2))
    assert most_out_of_step(record) == 1 - size % 2


@pytest.mark.parametrize("size", SIZES)
def test_a_knockout_has_its_byes_first_and_one_unbeaten_player(size):
    *before, record = play(Format.KNOCKOUT, size, Random(size))
    assert meetings(record).total() == len(meetings(record)) == size - 1
    assert all(pairing.second for played in record.rounds[1:] for pairing in played)
    halves = [sum(None in slot for slot in half) for half in halves_of(knockout.bracket(record)[0])]
    assert max(halves) - min(halves) <= 1
    for earlier, played in zip(before, record.rounds, strict=True):
        lead = earlier.lead_in_starts
        assert all(lead[p.first] <= lead[p.second] for p in played if p.second)
    [final] = record.rounds[-1]
    assert [standing.player for standing in table(record)[:2]] == [
        final.winner,
        final.opponent_of(final.winner),
    ]


def halves_of(slots):
    return slots[: len(slots) // 2], slots[len(slots) // 2 :]


@pytest.mark.parametrize("size", SIZES)
def test_a_swiss_of_the_usual_length_has_no_repeat_and_fair_byes_and_starts(size):
    record = played_out(Format.SWISS, size)
    assert max(meetings(record).values()) == 1
    assert list(byes(record).values()) == [1] * (size % 2 * len(record.rounds))
    assert most_out_of_step(record) <= 2


@settings(max_examples=40)
@given(st.integers(2, 24), st.integers(1, swiss.MOST_ROUNDS), st.integers())
def test_a_long_swiss_never_pairs_itself_into_a_corner(size, rounds, seed):
    rounds = min(rounds, formats.usual_rounds(Format.ALL_PLAY_ALL, size))
    *_earlier, record = play(Format.SWISS, size, Random(seed), rounds)
    assert max((meetings(record) + byes(record)).values()) == 1
    assert most_out_of_step(record) <= 2


@settings(max_examples=40)
@given(st.integers(2, 9), st.integers(1, swiss.MOST_ROUNDS), st.integers())
def test_whoever_comes_and_goes_a_swiss_repeats_only_if_it_must(size, rounds, seed):
    records = list(play(Format.SWISS, size, Random(seed), rounds, leaving=0.1, joining=0.2))
    for before, played in zip(records, records[-1].rounds, strict=False):
        met = meetings(before)
        assert sorted(one for pairing in played for one in pairing.players) == sorted(
            before.staying
        )
        has_repeat = any(met[frozenset(pairing.players)] for pairing in played)
        assert has_repeat != bool(can_pair(before.staying, met))


@settings(max_examples=60)
@given(
    st.sampled_from(Format), st.sampled_from(SIZES), st.sampled_from([0.1, 0.5, 1]), st.integers()
)
def test_every_tournament_ends_with_one_champion_whoever_leaves(format_, size, leaving, seed):
    *_earlier, record = play(format_, size, Random(seed), leaving=leaving)
    standings = table(record)
    assert [standing.place for standing in standings] == list(range(1, size + 1))
    assert {standing.player for standing in standings} == set(record.players)
    contenders = record.players if format_ is Format.KNOCKOUT else record.staying
    assert standings[0].player in contenders
    assert standings[0].points == max(record.points[player] for player in contenders)


def record_of(format_, players, *rounds):
    """Each game is written as its winner and its loser."""
    played = tuple(tuple(Pairing(won, lost, won) for won, lost in games) for games in rounds)
    return Record(format=format_, players=players, rounds=played, planned_rounds=3)


def test_in_a_swiss_equal_points_meet_and_the_bye_goes_to_the_foot_of_the_table():
    record = record_of(Format.SWISS, (1, 2, 3, 4, 5, 6, 7), [(1, 2), (3, 4), (5, 6), (7, None)])
    *games, bye = formats.next_round(record)
    assert [{record.points[one] for one in game.players} for game in games] == [{1}, {1}, {0}]
    assert (record.points[bye.first], bye.second) == (0, None)


def test_in_a_knockout_that_ends_early_whoever_is_still_in_comes_before_whoever_is_out():
    games = (Pairing(1, 2, 1, (5, 4)), Pairing(3, 4, None, (1, 1)))
    record = Record(format=Format.KNOCKOUT, players=(1, 2, 3, 4), rounds=(games,))
    assert [standing.player for standing in table(record)] == [1, 3, 4, 2]


def test_a_finalist_who_leaves_a_knockout_is_still_second():
    record = record_of(Format.KNOCKOUT, (1, 2, 3, 4), [(1, 4), (2, 3)], [(2, 1)])
    ranked = table(replace(record, left=frozenset([1, 3])))
    assert [standing.player for standing in ranked] == [2, 1, 4, 3]


def test_the_tie_breaks():
    rounds = [[(1, 2), (3, 4)], [(1, 3), (2, 4)], [(4, 1), (2, 3)]]
    direct = table(record_of(Format.ALL_PLAY_ALL, (4, 3, 2, 1), *rounds))
    assert [standing[1:] for standing in direct] == [
        (1, 2, (1, 3, 0)),
        (2, 2, (0, 2, 0)),
        (3, 1, (1, 1, 0)),
        (4, 1, (0, 2, 0)),
    ]
    rounds = [[(1, 2), (3, 4), (5, 6)], [(1, 3), (2, 5), (6, 4)]]
    opponents = table(record_of(Format.SWISS, (6, 5, 4, 3, 2, 1), *rounds))
    assert [(one.player, one.tie_breaks[0]) for one in opponents[1:5]] == [
        (2, 3),
        (5, 2),
        (3, 2),
        (6, 1),
    ]
