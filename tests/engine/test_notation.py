import pytest

from games.engine.axes import Axes, AxisStyle, axes_for
from games.engine.errors import MalformedError
from games.engine.geometry import Cell, all_cells
from games.engine.notation import format_action, format_fleet, parse_action, parse_cell, parse_fleet

VERBS = Axes(AxisStyle.WORDS, ("yo", "tú", "el niño"), ("hablar", "Straße", "食べる"))


@pytest.mark.parametrize("text", ["C4", "c4", "C 4", "4c", " 4 C ", "c-4", "C,4", "\uff23\uff14"])
def test_cells_as_people_type_them(text):
    assert parse_cell(text) == Cell(2, 3)


@pytest.mark.parametrize("four", ["\u0664", "\u06f4", "\u096a", "\u0e54", "\u200f\u0664"])
def test_a_row_in_the_digits_of_any_script(four):
    assert parse_cell(f"C{four}") == Cell(2, 3)


@pytest.mark.parametrize(
    "text", ["\uff13\u3001\u30fc\uff12", "3,\uff70 2", "\u0663\u060c \u061c-\u0662", "3 \uff0d2"]
)
def test_a_pair_as_a_japanese_or_an_arabic_keyboard_types_it(text):
    assert axes_for(9, AxisStyle.QUADRANTS).parse(text) == Cell(7, 6)


@pytest.mark.parametrize("text", ["", "C", "4", "C0", "CC4", "C4D5", "C4\0", "C999"])
def test_text_that_is_no_cell(text):
    with pytest.raises(MalformedError):
        parse_cell(text)


@pytest.mark.parametrize("text", ["A1-C1 E2-E3 G7", " c1 - a1,e2\u2013e3;\tg7-g7 "])
def test_fleets_as_people_type_them(text):
    assert format_fleet(parse_fleet(text)) == "A1-C1 E2-E3 G7"


@pytest.mark.parametrize("text", ["A1-B2", "A1-", "A1-A2-A3"])
def test_text_that_is_no_ship(text):
    with pytest.raises(MalformedError):
        parse_fleet(text)


@pytest.mark.parametrize("text", ["1 fleet A1-C1 E5", "2 search C4 J10", "1 resigns", "2 timeout"])
def test_actions_round_trip(text):
    assert format_action(parse_action(text.upper())) == text


def test_y_rises_upwards_from_the_origin():
    axes = axes_for(5, AxisStyle.XY)
    assert [axes.name(Cell(0, 4)), axes.name(Cell(3, 0))] == ["(0, 0)", "(3, 4)"]


@pytest.mark.parametrize("text", ["(3, -2)", "3 -2", "3;−2", " ( +3 , – 2 ) ", "3/-2", "[3|-2]"])
def test_quadrant_coordinates_as_people_type_them(text):
    axes = axes_for(9, AxisStyle.QUADRANTS)
    assert axes.parse(text) == Cell(7, 6)
    assert axes.name(Cell(7, 6)) == "(3, −2)"


@pytest.mark.parametrize("text", ["32", "3", "(5, 0)", "C4", "1,2,3", "1.5, 2"])
def test_text_that_is_no_pair_on_this_sea(text):
    with pytest.raises(MalformedError):
        axes_for(9, AxisStyle.QUADRANTS).parse(text)


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("TÚ  hablar", Cell(1, 0)),
        ("tu\u0301, hablar", Cell(1, 0)),
        ("strasse el niño", Cell(2, 1)),
        ("yo食べる", Cell(0, 2)),
    ],
)
def test_words_as_people_type_them(text, cell):
    assert VERBS.parse(text) == cell


def test_the_column_comes_first_when_both_axes_have_the_same_words():
    axes = Axes(AxisStyle.WORDS, ("red", "blue"), ("red", "blue"))
    assert axes.parse("blue red") == Cell(1, 0)


@pytest.mark.parametrize("axes", [VERBS, *(axes_for(15, style) for style in list(AxisStyle)[:3])])
def test_every_cell_reads_back_from_its_name(axes):
    cells = all_cells(len(axes.rows))
    assert tuple(axes.parse(axes.name(cell)) for cell in cells) == cells
