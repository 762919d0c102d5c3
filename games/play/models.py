"""The base of every row that holds a game in play."""

from functools import cached_property

from django.db import models

from games.engine.game import Game
from games.play import codec
from games.play.state import PlayState


class StoredGame(models.Model):
    """The state is decoded only when it is asked for, since that replays the game."""

    stored_state = models.JSONField(default=dict)

    class Meta:
        abstract = True

    @cached_property
    def state(self) -> PlayState:
        return codec.decode_state(self.stored_state)

    @property
    def game(self) -> Game:
        return self.state.game

    def hold(self, state: PlayState) -> bool:
        """Put a state in the row without saving it, and say whether it has a new action."""
        actions = self.stored_state.get("actions")
        self.state, self.stored_state = state, codec.encode_state(state)
        return bool(self.stored_state["actions"] != actions)
