"""What one browser keeps in its session.

The settings, the record and the game are stored apart, each with a format version, so that one
that cannot be read takes nothing else with it.
"""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TypeVar

from games.local import formats
from games.local.local_game import LocalGame
from games.local.record import Record
from games.local.settings import Settings
from games.play.codec import DECODING_ERRORS, Json
from games.play.review_keys import review_key
from games.review import history
from games.sessions import SessionStore

T = TypeVar("T")


class Saves:
    def __init__(self, session: SessionStore) -> None:
        self._session = session
        self._unreadable: set[str] = set()

    @cached_property
    def settings(self) -> Settings:
        return self._read("settings", formats.decode_settings) or Settings()

    @cached_property
    def record(self) -> Record:
        return self._read("record", formats.decode_record) or Record()

    @cached_property
    def game(self) -> LocalGame | None:
        return self._read("game", formats.decode_game)

    @property
    def unfinished_game(self) -> LocalGame | None:
        return None if self.game is None or self.game.is_over else self.game

    @property
    def has_unreadable_game(self) -> bool:
        return self.game is None and "game" in self._unreadable

    def keep_settings(self, settings: Settings) -> None:
        self._write("settings", formats.encode_settings(settings))
        self.settings = settings

    def keep_record(self, record: Record) -> None:
        self._write("record", formats.encode_record(record))
        self.record = record

    def keep_game(self, local: LocalGame) -> None:
        """Store the game and, if it has just ended, its result."""
        outcome = local.game.outcome
        if outcome and self.unfinished_game:
            self.keep_record(self.record.after(local, outcome.winner))
            self._session.with_commit(partial(_remember, local, self._session.claim_browser()))
        self._write("game", formats.encode_game(local))
        self.game = local

    def _read(self, key: str, decode: Callable[[Json], T]) -> T | None:
        if key not in self._session:
            return None
        stored = self._session[key]
        try:
            if stored["version"] == formats.VERSION:
                return decode(stored)
        except DECODING_ERRORS:
            pass
        self._unreadable.add(key)
        return None

    def _write(self, key: str, value: Json) -> None:
        getattr(self, key)  # Reading it finds out whether it has to be set aside.
        if key in self._unreadable:
            self._unreadable.remove(key)
            self._session[f"unreadable_{key}"] = self._session[key]
        self._session[key] = {"version": formats.VERSION, **value}


def _remember(local: LocalGame, browser: str) -> None:
    history.remember(
        key=review_key(local.seed),
        browser=browser,
        game=local.game,
        seat=local.holder if local.opponent else None,
        opponent=local.opponent or "device",
        names=("", "") if local.opponent else local.setup.names,
        presentation=local.setup.presentation,
        hints=local.hints,
    )
