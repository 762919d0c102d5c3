"""The record and the local game, as one browser keeps them."""

from functools import cached_property

from games.local.local_game import LocalGame, decode_game, decode_old_game, encode_game
from games.local.record import Record, decode_record, encode_record
from games.play.codec import STATE_VERSION
from games.setup.saves import Saves


class LocalSaves(Saves):
    @cached_property
    def record(self) -> Record:
        return self._read("record", {1: decode_record}) or Record()

    @cached_property
    def game(self) -> LocalGame | None:
        return self._read("game", {1: decode_old_game, STATE_VERSION: decode_game})

    @property
    def unfinished_game(self) -> LocalGame | None:
        return None if self.game is None or self.game.state.is_over else self.game

    @property
    def has_unreadable_game(self) -> bool:
        return self.game is None and "game" in self._unreadable

    def keep_record(self, record: Record) -> None:
        self._write("record", encode_record(record))
        self.record = record

    def keep_game(self, local: LocalGame) -> None:
        self._write("game", encode_game(local))
        self.game = local
