"""Everything that reads a user's text, and the texts that are hardest to read."""

import json
from collections.abc import Callable
from typing import NamedTuple

from django.core.exceptions import ValidationError

from games.engine.axes import Axes, AxisStyle, axes_for, parse_range
from games.engine.errors import MalformedError
from games.engine.game_file import MOST_BYTES, GameFileError, read_game
from games.engine.labels import bare_words_of, split_labels
from games.engine.notation import parse_action, parse_cell, parse_fleet
from games.engine.rules import Rules
from games.management.position_file import parse_position
from games.management.puzzle_file import parse_puzzles
from games.people.names import is_visible, look_key
from games.review.lab.query import MARKS, MOST_CHARACTERS, read_marks
from games.setup.fields import FleetField, NameField, RangeField, WordsField
from games.templatetags.coordinates import coordinates

# Repeated, each of these makes some careless pattern start again at every character.
AWKWARD = [
    *[" ", "\t", "\n", "-", "- ", ",", ", ", ":", "#", "(", "+", '"', '" ', ' "a', ' ""', "&"],
    *["1", "1 ", "1,", "a", "a ", "a1", "a1 ", "a1-", "a1-a2,", "hit", "hit ", "\u3000", "\u200b"],
    # Normalising sorts accents, and spells these out as two of them and as 18 letters.
    *["\u0301\u0323", "\u0301\uff9e", "\u0f73", "\ufdfa"],
]
_HEAD = "Fleet Search game 1\nsize: 5\nships: 2\nturn: alternate\nspacing: touching\n"
_PLACED = f"{_HEAD}1 fleet A1-B1\n2 fleet A1-B1\n"
_ENDING = "\n1 resigns"
_WORDS = Axes(AxisStyle.WORDS, tuple("abcde"), tuple("vwxyz"))


class Reader(NamedTuple):
    """The `{}` of each of its `frames` is where a text goes. `limit` is in bytes."""

    name: str
    read: Callable[[str], object]
    limit: int
    refusals: tuple[type[Exception], ...] = ()
    frames: tuple[str, ...] = ("a{}?",)

    def filled(self, frame, piece, share=1):
        room = int(self.limit * share) - len(frame)
        return frame.replace("{}", piece * (room // len(piece.encode())))


def _game_file(name, *frames):
    def read(text):
        return read_game(text.encode())

    return Reader(f"Game file: {name}", read, MOST_BYTES, (GameFileError,), frames)


def _typed(name, read, *frames):
    """These are held to a file's limit, so that none relies on its form to be given less."""
    return Reader(name, read, MOST_BYTES, (MalformedError,), ("{}?", *frames))


def _position(text):
    key, _colon, value = text.partition(":")
    return parse_position(json.loads(json.dumps({"size": 5, "fleet": [2], key: value})))


def _puzzle(text):
    key, _colon, value = text.partition(":")
    return parse_puzzles({"rows": [0] * 6, "columns": [0] * 6, key: value})


def _marks(text):
    return read_marks(dict.fromkeys(MARKS, text), Rules(identify=True))


def _field(field):
    frames = ("a{}?", "1{}2")
    return Reader(type(field).__name__, field.clean, field.max_length, (ValidationError,), frames)


READERS = [
    _game_file("title", "{}", "Fleet Search game{}?"),
    _game_file("settings", *(_HEAD + name + "{}?" for name in ("", "timer:", "range:0", "hunt:"))),
    _game_file("names", f"{_PLACED}player 1: a{{}}b{_ENDING}"),
    _game_file("labels", f"{_PLACED}rows: a,b,c,d,e\ncolumns: {{}}a{_ENDING}"),
    _game_file("fleet", f"{_HEAD}1 fleet A1{{}}?", f"{_HEAD}1 fleet {{}}"),
    _game_file("search", f"{_PLACED}1{{}}?", f"{_PLACED}1 search {{}}"),
    _game_file("comment", f"{_PLACED}1 search A1 # {{}}x{_ENDING}"),
    Reader(
        "Position file",
        _position,
        MOST_BYTES,
        (ValueError,),
        tuple(f"{key}:{{}}" for key in ("size", "fleet", "spacing", "water")),
    ),
    Reader("Puzzle file", _puzzle, MOST_BYTES, (ValueError,), ("rows:{}", "sunk:{}")),
    _typed("Cell", parse_cell, "a{}?", "1{}?"),
    _typed("Fleet", parse_fleet, "a1{}?"),
    _typed("Action", parse_action, "1 search {}", "1 fleet a1{}?"),
    _typed("Point", axes_for(9, AxisStyle.QUADRANTS).parse, "({}?", "1{}?", "1,2{}?"),
    _typed("Words of a cell", _WORDS.parse, "a{}v"),
    _typed("Range", parse_range, "0{}?", "0-9{}1"),
    _typed("List of labels", split_labels, '"{}'),
    _typed("Label", bare_words_of),
    _typed("Name", lambda text: (is_visible(text), look_key(text))),
    _typed("Sentence with cells", lambda text: coordinates(text.upper(), axes_for(15))),
    Reader("Marks in the lab", _marks, MOST_CHARACTERS, frames=("{}", "a{}?")),
    *map(_field, [FleetField(), RangeField(), WordsField(), NameField()]),
]
