"""The record and a local game as the session stores them."""

from dataclasses import replace

from games.engine.computer import Level
from games.engine.notation import format_fleet, parse_fleet
from games.engine.rules import Seat
from games.local.local_game import Curtain, LocalGame
from games.local.record import PairScore, Record, RevealedFleet, Run
from games.play import codec
from games.play.clock import Clock
from games.play.codec import Json
from games.play.tips import Tip
from games.setup.saves import decode_setup, encode_setup


def encode_record(record: Record) -> Json:
    return {
        "wins": dict(record.wins),
        "losses": dict(record.losses),
        "hinted": dict(record.hinted),
        "fleets": [[size, format_fleet(fleet)] for size, fleet in record.fleets],
        "pair": [*record.pair.names, *record.pair.wins],
        "run": list(record.run),
        "bests": dict(record.bests),
    }


def decode_record(stored: Json) -> Record:
    wins, losses, hinted = (
        {Level(level): int(count) for level, count in stored[key].items()}
        for key in ("wins", "losses", "hinted")
    )
    fleets = tuple(RevealedFleet(int(size), parse_fleet(text)) for size, text in stored["fleets"])
    name_1, name_2, wins_1, wins_2 = stored["pair"]
    pair = PairScore((str(name_1), str(name_2)), (int(wins_1), int(wins_2)))
    run_level, run_wins = stored.get("run", Run())
    bests = {key: tuple(map(int, counts)) for key, counts in stored.get("bests", {}).items()}
    return Record(wins, losses, hinted, fleets, pair, Run(Level(run_level), int(run_wins)), bests)


def encode_game(local: LocalGame) -> Json:
    return {
        **encode_setup(local.setup),
        "starts_arranged": local.setup.starts_arranged,
        "forces_quick": local.setup.forces_quick,
        **codec.encode_game(local.game),
        "number": local.number,
        "seed": local.seed,
        "controls": codec.encode_controls(local.controls),
        "holder": local.holder,
        "held_since": local.held_since,
        "curtain": local.curtain,
        "clock": local.clock and [local.clock.seconds, local.clock.running_since],
        "hints": local.hints,
        "tips": sorted(local.tips),
    }


def decode_game(stored: Json) -> LocalGame:
    game, holder = codec.decode_game(stored), Seat(stored["holder"])
    return LocalGame(
        number=int(stored["number"]),
        setup=replace(
            decode_setup(stored),
            starts_arranged=bool(stored.get("starts_arranged")),
            forces_quick=bool(stored.get("forces_quick")),
        ),
        game=game,
        seed=str(stored["seed"]),
        controls=codec.decode_controls(stored["controls"], game, holder),
        holder=holder,
        held_since=int(stored["held_since"]),
        curtain=Curtain(stored["curtain"]) if stored["curtain"] else None,
        clock=None if game.fleet_of(holder) else _decode_clock(stored["clock"]),
        hints=int(stored["hints"]),
        tips=frozenset(map(Tip, stored.get("tips", ()))),
    )


def _decode_clock(stored: list[float] | None) -> Clock | None:
    if stored is None:
        return None
    seconds, running_since = stored
    return Clock(float(seconds), None if running_since is None else float(running_since))
