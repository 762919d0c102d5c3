"""A browser's game on its own device, against the computer or between two people."""

from dataclasses import dataclass, replace

from games.engine.computer import Level
from games.engine.rules import Seat
from games.play import codec, old_formats
from games.play.codec import Json
from games.play.state import PlayState
from games.play.switches import Switch, Switches
from games.play.tips import Tip, tips_reached
from games.setup.settings import Setup


@dataclass(frozen=True, repr=False)
class LocalGame:
    """`number` counts this browser's games, and `names` are those of two people who share it."""

    state: PlayState
    number: int
    names: tuple[str, str]

    @classmethod
    def start(
        cls, setup: Setup, previous: "LocalGame | None", switches: Switches | None = None
    ) -> "LocalGame":
        """Play now comes with Quick search on, unless the game carries on other `switches`."""
        if switches is None and setup.starts_arranged:
            switches = {Switch.QUICK: True}
        state = setup.new_state(
            computer=setup.opponent,
            is_shared=setup.opponent is None,
            switches=switches,
            after=previous.state[previous.seat].controls if previous else None,
            tips=previous._tips_left if previous else frozenset(Tip),
            hides_fleets=setup.table,
            can_pause=True,
            offers_hints=setup.opponent is not None,
        )
        return cls(state, previous.number + 1 if previous else 1, setup.names)

    @property
    def seat(self) -> Seat:
        return self.state.holder or Seat.ONE

    @property
    def opponent(self) -> Level | None:
        return self.state.computer

    @property
    def setup(self) -> Setup:
        state = self.state
        return Setup(
            rules=state.game.rules,
            presentation=state.presentation,
            opponent=self.opponent,
            first=state.game.first,
            table=state.hides_fleets,
            names=self.names,
            starts_arranged=state.starts_arranged,
        )

    def is_untouched_start_of(self, setup: Setup) -> bool:
        state = self.state
        is_placed = state.game.fleet_of(Seat.ONE)
        is_untouched = not is_placed and state[Seat.ONE].controls.revision == state.held_since
        return is_untouched and self.setup == replace(setup, first=setup.first or state.game.first)

    @property
    def _tips_left(self) -> frozenset[Tip]:
        state = self.state
        return state.tips - tips_reached(
            r for r in state.game.reports if not state[r.seat].computer
        )


def encode_game(local: LocalGame) -> Json:
    return {**codec.encode_state(local.state), "number": local.number, "names": list(local.names)}


def decode_game(stored: Json) -> LocalGame:
    one, two = stored["names"]
    return LocalGame(codec.decode_state(stored), int(stored["number"]), (str(one), str(two)))


def decode_old_game(stored: Json) -> LocalGame:
    flags = {"can_pause": True, "offers_hints": bool(stored["opponent"])}
    return decode_game(stored | old_formats.from_local_game(stored) | flags)
