"""Each parser either reads generated text or refuses it with an error of its own."""

from contextlib import suppress

import pytest
from django.core.management import CommandError
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine import notation
from games.engine.axes import Axes, AxisStyle, axes_for
from games.engine.errors import EngineError
from games.engine.game_file import GameFileError, read_game
from games.engine.rules import PRESETS
from games.management.layouts_file import read_layouts
from games.management.position_file import parse_position
from games.review.lab.query import MARKS, read_marks
from tests.hosting.junk import junk
from tests.review.games import TEXT
from tests.web.fleets import SHORT

WORDS = Axes(AxisStyle.WORDS, tuple("vwxyz"), tuple("あいうえお"))
PARSERS = [
    notation.parse_cell,
    notation.parse_cells,
    notation.parse_ship,
    notation.parse_fleet,
    notation.parse_action,
    WORDS.parse,
    *(axes_for(10, style).parse for style in AxisStyle if style is not AxisStyle.WORDS),
]
pieces = st.sampled_from(["1 ", "search ", "fleet ", "A", "C4", "-", ",", ":", "(", ")", " ", "v"])
near_misses = st.lists(pieces | junk, max_size=5).map("".join)
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | near_misses,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(junk, inner, max_size=2),
    max_leaves=4,
)


@pytest.mark.parametrize("parse", PARSERS)
def test_no_oddity_is_taken_for_a_move(parse):
    for text in ("\0", "A1\0", "1e999", "A" + "9" * 5000, "🚢"):
        with pytest.raises(EngineError):
            parse(text)


@given(near_misses)
def test_coordinates_and_moves(text):
    for parse in PARSERS:
        with suppress(EngineError):
            assert parse(text) is not None


@given(near_misses)
def test_the_marks_of_the_lab(text):
    chart, _problems = read_marks(dict.fromkeys(MARKS, text), PRESETS["short"])
    assert all(wreck.ship.is_on_sea(8) for wreck in chart.wrecks)


@given(st.integers(0, len(TEXT.split(" ")) - 1), junk)
def test_a_game_file_with_one_word_spoilt(position, text):
    words = TEXT.split(" ")
    words[position] = text
    with suppress(GameFileError):
        assert read_game(" ".join(words).encode()).game.outcome


@settings(max_examples=30)
@given(st.binary())
def test_other_bytes_are_no_game_file(data):
    with pytest.raises(GameFileError):
        read_game(data)


@given(text=near_misses)
def test_a_layouts_file_with_something_after_a_fleet(tmp_path_factory, text):
    file = tmp_path_factory.getbasetemp() / "layouts.txt"
    file.write_text(f"{SHORT} {text}", encoding="utf-8")
    with suppress(CommandError):
        assert read_layouts(str(file), PRESETS["short"]) == [notation.parse_fleet(SHORT)]


@given(st.sampled_from(["size", "fleet", "spacing", "water", "hits", "sunk"]), json_values)
def test_a_position_file_with_one_value_spoilt(key, value):
    try:
        parse_position({"size": 5, "fleet": [2], key: value})
    except ValueError as error:
        refusal = str(error)
    else:
        return
    assert refusal.startswith((f'"{key}": ', '"fleet": '))
