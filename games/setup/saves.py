"""What one browser keeps in its session: the settings here, and more in each mode's subclass.

Each thing is stored apart, with a format version, so that one that cannot be read takes nothing
else with it.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from games.engine.computer import Level
from games.engine.rules import Seat
from games.play import codec
from games.play.codec import DECODING_ERRORS, Json
from games.play.presses import Press, Verb
from games.sessions import SessionStore
from games.setup.settings import Settings, Setup

T = TypeVar("T")
VERSION = 1


class Saves:
    def __init__(self, session: SessionStore) -> None:
        self._session = session
        self._unreadable: set[str] = set()

    @cached_property
    def settings(self) -> Settings:
        return self._read("settings", _decode_settings) or Settings()

    def keep_settings(self, settings: Settings) -> None:
        self._write("settings", _encode_settings(settings))
        self.settings = settings

    def keep_preference(self, press: Press) -> None:
        """From a game's Quick search or Sound switch."""
        is_on = press.argument == "on"
        if press.verb is Verb.QUICK:
            self.keep_settings(replace(self.settings, quick=is_on))
        else:
            self.keep_settings(replace(self.settings, sound=is_on))

    def _read(self, key: str, decode: Callable[[Json], T]) -> T | None:
        if key not in self._session:
            return None
        stored = self._session[key]
        try:
            if stored["version"] == VERSION:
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
        self._session[key] = {"version": VERSION, **value}


def encode_setup(setup: Setup) -> Json:
    return {
        "rules": codec.encode_rules(setup.rules),
        "presentation": codec.encode_presentation(setup.presentation),
        "opponent": setup.opponent,
        "first": setup.first,
        "table": setup.table,
        "names": list(setup.names),
    }


def decode_setup(stored: Json) -> Setup:
    rules = codec.decode_rules(stored["rules"])
    name_1, name_2 = stored["names"]
    return Setup(
        rules=rules,
        presentation=codec.decode_presentation(stored["presentation"], rules),
        opponent=Level(stored["opponent"]) if stored["opponent"] else None,
        first=Seat(stored["first"]) if stored["first"] else None,
        table=bool(stored["table"]),
        names=(str(name_1), str(name_2)),
    )


def _encode_settings(settings: Settings) -> Json:
    return {
        **encode_setup(settings.setup),
        "quick": settings.quick,
        "sound": settings.sound,
        "level": settings.level,
    }


def _decode_settings(stored: Json) -> Settings:
    return Settings(
        setup=decode_setup(stored),
        quick=bool(stored["quick"]),
        sound=bool(stored["sound"]),
        last_level=Level(stored.get("level", Level.NORMAL)),
    )
