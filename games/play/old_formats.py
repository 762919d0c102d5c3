"""Converting what formats 1 and 2 stored into today's state, from JSON to JSON."""

from secrets import token_hex
from typing import Any

Json = dict[str, Any]


def from_local_game(old: Json) -> Json:
    """Sessions are converted as they are read, and a class's games were by a migration."""
    holder, level = old["holder"], old["opponent"]
    seats: list[Json] = [{}, {"computer": level}]
    seats[holder - 1]["controls"] = old["controls"]
    if old.get("forces_quick"):
        seats[0]["switches"] = {"quick": True}
    is_placing = bool(old["controls"]["draft"])
    return {
        "version": 2,
        **{key: old[key] for key in ("rules", "first", "actions", "presentation", "seed")},
        "seats": seats,
        "clock": old["clock"] if is_placing else None,
        "holder": None if level else holder,
        "held_since": old["held_since"],
        "cover": old["curtain"],
        "hints": old["hints"],
        "tips": old.get("tips", []),
        "hides_fleets": old["table"],
        "starts_arranged": old.get("starts_arranged", False),
    }


def from_draft(rules: Json, controls: Json, presentation: Json) -> Json:
    """A fleet that was being hidden for a hunt had only its rules and its controls."""
    return {
        "version": 2,
        "rules": rules,
        "first": 1,
        "actions": [],
        "presentation": presentation,
        "seed": token_hex(),
        "seats": [{}, {"controls": controls}],
    }


PLAIN_PRESENTATION = {"axes": "letters", "words": None, "shades": False, "calls": False}
