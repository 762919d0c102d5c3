import pytest

from games.engine.axes import Axes, AxisStyle
from games.engine.errors import MisspeltError
from games.engine.geometry import Cell
from games.engine.labels import join_labels, split_labels

PRONOUNS = ["yo", "tú", "él, ella", "nosotros", 'el "otro"']
NUMBERS = ("-2", "-1", "0", "1", "2")
GERMAN = Axes(AxisStyle.WORDS, ("sie", "Sie", "tú"), ("gehen", "-en", "en"))


@pytest.mark.parametrize(
    "pasted",
    [
        'yo\ttú\tél, ella\tnosotros\tel "otro"\r\n',
        'yo\ttú\t"él,\nella"\tnosotros\t"el ""otro"""\t\t',
        'yo\ntú\n\nél, ella\nnosotros\nel "otro"',
        'yo,\ntú,\nél, ella,\nnosotros,\nel "otro"',
        'yo; tú; él, ella; nosotros; el "otro"',
        '"yo","tú", "él, ella",\nnosotros,"el ""otro"""',
    ],
)
def test_a_list_as_it_is_pasted(pasted):
    assert split_labels(pasted) == PRONOUNS


@pytest.mark.parametrize(
    "labels", [PRONOUNS, ['5"', '6"'], ['"a', 'b"', '"c"'], ["a;b;c;d;e", "f"]]
)
def test_a_joined_list_reads_back(labels):
    assert split_labels(join_labels(labels)) == labels


@pytest.mark.parametrize("text", ["-2 2", "\N{MINUS SIGN}2,2", "(-2; 2)"])
def test_a_minus_sign_belongs_to_its_number(text):
    assert Axes(AxisStyle.WORDS, NUMBERS, NUMBERS).parse(text) == Cell(0, 4)


@pytest.mark.parametrize(
    ("text", "cell"),
    [("sie GEHEN", (0, 0)), ("gehen Sie", (1, 0)), ("Siegehen", (1, 0)), ("TÚ -en", (2, 1))],
)
def test_case_and_hyphens_count_only_between_labels_that_differ_by_them(text, cell):
    assert GERMAN.parse(text) == Cell(*cell)


@pytest.mark.parametrize(
    ("text", "near"), [("tu gehen", ("tú gehen",)), ("SIE gehen", ("sie gehen", "Sie gehen"))]
)
def test_a_near_miss_is_refused_with_what_it_is_near(text, near):
    with pytest.raises(MisspeltError) as caught:
        GERMAN.parse(text)
    assert caught.value.near == near


@pytest.mark.parametrize(
    ("typed", "column"), [("j\u2018ai x", 0), ("izmir x", 1), ("qué tal x", 2), ("\u0131rmak x", 3)]
)
def test_labels_as_people_type_them(typed, column):
    axes = Axes(AxisStyle.WORDS, ("j'ai", "İzmir", "¿qué tal?", "Irmak"), ("x", "y", "z", "w"))
    assert axes.parse(typed) == Cell(column, 0)
