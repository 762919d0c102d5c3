"""What one browser keeps in its session.

The settings, the record and the game are stored apart, each with a format version, so that one
that cannot be read takes nothing else with it.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from django.contrib.sessions.backends.base import SessionBase

from games.engine.computer import Level
from games.engine.notation import format_fleet, parse_fleet
from games.engine.rules import Seat
from games.local.local_game import Curtain, LocalGame
from games.local.record import Record, RevealedFleet
from games.local.settings import Settings
from games.play import codec
from games.play.clock import Clock
from games.play.codec import Json

FORMAT_VERSION = 1
T = TypeVar("T")


class Saves:
    def __init__(self, session: SessionBase) -> None:
        self._session = session
        self._unreadable: set[str] = set()

    @cached_property
    def settings(self) -> Settings:
        return self._read("settings", _decode_settings) or Settings()

    @cached_property
    def record(self) -> Record:
        return self._read("record", _decode_record) or Record()

    @cached_property
    def game(self) -> LocalGame | None:
        return self._read("game", _decode_game)

    @property
    def unfinished_game(self) -> LocalGame | None:
        return None if self.game is None or self.game.is_over else self.game

    @property
    def has_unreadable_game(self) -> bool:
        return self.game is None and "game" in self._unreadable

    def keep_settings(self, settings: Settings) -> None:
        self._write("settings", _encode_settings(settings))
        self.settings = settings

    def keep_record(self, record: Record) -> None:
        self._write("record", _encode_record(record))
        self.record = record

    def keep_game(self, local: LocalGame) -> None:
        """Store the game and, if it has just ended against the computer, its result."""
        outcome = local.game.outcome
        if outcome and local.opponent and self.unfinished_game:
            revealed = RevealedFleet(local.game.rules.size, local.view.own_fleet)
            has_won = outcome.winner is local.holder
            self.keep_record(self.record.after_game(local.opponent, has_won, revealed))
        self._write("game", _encode_game(local))
        self.game = local

    def _read(self, key: str, decode: Callable[[Json], T]) -> T | None:
        if key not in self._session:
            return None
        stored = self._session[key]
        try:
            if stored["version"] == FORMAT_VERSION:
                return decode(stored)
        except codec.DECODING_ERRORS:
            pass
        self._unreadable.add(key)
        return None

    def _write(self, key: str, value: Json) -> None:
        getattr(self, key)  # Reading it finds out whether it has to be set aside.
        if key in self._unreadable:
            self._unreadable.remove(key)
            self._session[f"unreadable_{key}"] = self._session[key]
        self._session[key] = {"version": FORMAT_VERSION, **value}


def _encode_settings(settings: Settings) -> Json:
    return {
        "rules": codec.encode_rules(settings.rules),
        "opponent": settings.opponent,
        "first": settings.first,
        "quick": settings.quick,
        "sound": settings.sound,
    }


def _decode_settings(stored: Json) -> Settings:
    return Settings(
        rules=codec.decode_rules(stored["rules"]),
        opponent=Level(stored["opponent"]) if stored["opponent"] else None,
        first=Seat(stored["first"]) if stored["first"] else None,
        quick=bool(stored["quick"]),
        sound=bool(stored["sound"]),
    )


def _encode_record(record: Record) -> Json:
    return {
        "wins": dict(record.wins),
        "losses": dict(record.losses),
        "fleets": [[size, format_fleet(fleet)] for size, fleet in record.fleets],
    }


def _decode_record(stored: Json) -> Record:
    return Record(
        {Level(level): int(count) for level, count in stored["wins"].items()},
        {Level(level): int(count) for level, count in stored["losses"].items()},
        tuple(RevealedFleet(int(size), parse_fleet(text)) for size, text in stored["fleets"]),
    )


def _encode_game(local: LocalGame) -> Json:
    return {
        **codec.encode_game(local.game),
        "number": local.number,
        "opponent": local.opponent,
        "seed": local.seed,
        "controls": codec.encode_controls(local.controls),
        "holder": local.holder,
        "held_since": local.held_since,
        "curtain": local.curtain,
        "clock": local.clock and [local.clock.seconds, local.clock.running_since],
    }


def _decode_game(stored: Json) -> LocalGame:
    game, holder = codec.decode_game(stored), Seat(stored["holder"])
    return LocalGame(
        number=int(stored["number"]),
        game=game,
        opponent=Level(stored["opponent"]) if stored["opponent"] else None,
        seed=str(stored["seed"]),
        controls=codec.decode_controls(stored["controls"], game, holder),
        holder=holder,
        held_since=int(stored["held_since"]),
        curtain=Curtain(stored["curtain"]) if stored["curtain"] else None,
        clock=None if game.fleet_of(holder) else _decode_clock(stored["clock"]),
    )


def _decode_clock(stored: list[float] | None) -> Clock | None:
    if stored is None:
        return None
    seconds, running_since = stored
    return Clock(float(seconds), None if running_since is None else float(running_since))
