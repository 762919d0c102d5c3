"""The record and the local game, as one browser keeps them."""

from functools import cached_property, partial

from django.contrib.auth.models import AbstractBaseUser, AnonymousUser

from games.local import formats
from games.local.local_game import LocalGame
from games.local.record import Record
from games.play.review_keys import review_key
from games.review import history
from games.sessions import SessionStore
from games.setup.saves import Saves


class LocalSaves(Saves):
    def __init__(
        self, session: SessionStore, user: AbstractBaseUser | AnonymousUser | None = None
    ) -> None:
        """A game that ends goes into the history of `user`, if they are signed in."""
        super().__init__(session)
        self._user = user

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

    def is_quick(self, local: LocalGame) -> bool:
        return local.setup.forces_quick or self.settings.quick

    def keep_record(self, record: Record) -> None:
        self._write("record", formats.encode_record(record))
        self.record = record

    def keep_game(self, local: LocalGame) -> None:
        """Store the game and, if it has just ended, its result."""
        outcome = local.game.outcome
        if outcome and self.unfinished_game:
            self.keep_record(self.record.after(local, outcome.winner))
            player_id = self._user.pk if self._user else None
            browser = self._session.claim_browser()
            self._session.with_commit(partial(_remember, local, browser, player_id))
        self._write("game", formats.encode_game(local))
        self.game = local


def _remember(local: LocalGame, browser: str, player_id: int | None) -> None:
    history.remember(
        key=review_key(local.seed),
        browser=browser,
        player_id=player_id,
        game=local.game,
        seat=local.holder if local.opponent else None,
        opponent=local.opponent or "device",
        names=("", "") if local.opponent else local.setup.names,
        presentation=local.setup.presentation,
        hints=local.hints,
    )
