"""What one browser keeps in its session: the settings here, and more in each mode's subclass.

Each thing is stored apart, with a format version, so that one that cannot be read takes nothing
else with it.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from games.engine.computer import Level
from games.engine.puzzles import Grade, Size
from games.engine.rules import Seat
from games.play import codec
from games.play.codec import DECODING_ERRORS, Json
from games.play.paces import Pace
from games.play.switches import Switch, browser_switches, keep_browser_switches
from games.sessions import SessionStore
from games.setup.settings import Settings, Setup

T = TypeVar("T")


class Saves:
    def __init__(self, session: SessionStore) -> None:
        self._session = session
        self._unreadable: set[str] = set()

    @cached_property
    def settings(self) -> Settings:
        settings = self._read("settings", {1: _decode_settings}) or Settings()
        switches = browser_switches(self._session)
        return replace(settings, quick=switches[Switch.QUICK], sound=switches[Switch.SOUND])

    def keep_settings(self, settings: Settings) -> None:
        self._write("settings", _encode_settings(settings))
        switches = {Switch.QUICK: settings.quick, Switch.SOUND: settings.sound}
        keep_browser_switches(self._session, switches)
        self.settings = settings

    def note_playing(self) -> None:
        """From its first press in a game, a session lasts its full age."""
        self._session.pop("unplayed", None)

    def _read(self, key: str, decoders: Mapping[int, Callable[[Json], T]]) -> T | None:
        """`decoders` has one for each format version."""
        if key not in self._session:
            return None
        try:
            return decoders[self._session[key]["version"]](self._session[key])
        except DECODING_ERRORS:
            self._unreadable.add(key)
            return None

    def _write(self, key: str, value: Json) -> None:
        getattr(self, key)  # Reading it finds out whether it has to be set aside.
        if key in self._unreadable:
            self._unreadable.remove(key)
            self._session[f"unreadable_{key}"] = self._session[key]
        if not self._session.keys():
            self._session["unplayed"] = True
        self._session[key] = value


def encode_setup(setup: Setup) -> Json:
    return {
        "rules": codec.encode_rules(setup.rules),
        "presentation": codec.encode_presentation(setup.presentation),
        "opponent": setup.opponent,
        "first": setup.first,
        "table": setup.table,
        "names": list(setup.names),
        **({"puzzle": list(setup.puzzle)} if setup.puzzle else {}),
    }


def decode_setup(stored: Json) -> Setup:
    rules = codec.decode_rules(stored["rules"])
    name_1, name_2 = stored["names"]
    puzzle = stored.get("puzzle")
    return Setup(
        rules=rules,
        presentation=codec.decode_presentation(stored["presentation"], rules),
        opponent=Level(stored["opponent"]) if stored["opponent"] else None,
        first=Seat(stored["first"]) if stored["first"] else None,
        table=bool(stored["table"]),
        names=(str(name_1), str(name_2)),
        puzzle=(Size(puzzle[0]), Grade(puzzle[1])) if puzzle else None,
    )


def _encode_settings(settings: Settings) -> Json:
    choices = {"level": settings.level, "pace": settings.pace}
    return {"version": 1, **encode_setup(settings.setup), **choices}


def _decode_settings(stored: Json) -> Settings:
    return Settings(
        setup=decode_setup(stored),
        last_level=Level(stored.get("level", Level.NORMAL)),
        pace=Pace(stored.get("pace", Pace.TEN_MINUTES)),
    )
