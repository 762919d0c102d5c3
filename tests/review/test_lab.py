"""No test here may touch the database, so each also shows that the lab stores nothing."""

import pytest
from django.test import Client
from hypothesis import given, settings
from hypothesis import strategies as st

from games.analysis.orders import Asker
from games.engine.axes import axes_for
from games.play.controls import Sea
from games.play.grids import Grid
from games.play.heat import draw_heat, percent
from tests.odds.charts import marked
from tests.review.games import SMALL
from tests.review.reading import chances, visit

SEA = "/lab/?size=5&fleet=3-2"


def position(page):
    return page.first("#stage").attrs["data-url"].partition("spacing=touching")[2]


def after(client, *presses, start=SEA):
    """Each press is a tool and a cell, sent with the form's own hidden fields."""
    state = {}
    for press in presses:
        tool, cell = press.split()
        hidden = "".join(f"&{name}={value}" for name, value in state.items())
        page = visit(client, f"{start}{hidden}&tool={tool}&press=choose+{cell}", htmx=True)
        state = {field.attrs["name"]: field.attrs["value"] for field in page.select("#state input")}
    return page


def test_the_empty_standard_sea(client):
    page = visit(client, "/lab/")
    assert page.text_of(".layouts b") == "30,093,975,536"
    assert (chances(page)["A1"], chances(page)["E5"]) == ("8%", "21%")
    assert "Likeliest: E5, F5, E6, F6, at 21%." in page.text_of("#answer")


def test_a_position_that_can_be_counted_on_paper(client):
    page = visit(client, "/lab/?size=5&fleet=3&hits=B1&water=B2")
    assert page.text_of(".layouts b") == "2"
    possible = {cell: chance for cell, chance in chances(page).items() if chance != "0%"}
    assert possible == {"A1": "50%", "C1": "100%", "D1": "50%"}


def test_estimates_say_that_they_are(client):
    page = visit(client, "/lab/?preset=russian")
    assert page.text_of(".layouts b").startswith("about ")
    assert "an estimate" in page.text_of("#answer")


@pytest.mark.parametrize(
    ("presses", "expected"),
    [
        (["water A1", "hit C3", "water B5"], "&water=A1,B5&hits=C3"),
        (["water A1", "water A1", "hit C3", "hit C3"], ""),
        (["water A1", "hit A1"], "&hits=A1"),
        (["hit B2", "sunk C2", "sunk A2"], "&sunk=A2-C2"),
        (["sunk A1", "sunk A2", "erase A2"], ""),
        (["sunk A1", "sunk A2", "sunk A2"], ""),
        (["sunk A1", "water C3"], "&water=C3"),
    ],
)
def test_marks_go_into_the_address(client, presses, expected):
    assert position(after(client, *presses)) == expected


@pytest.mark.parametrize(
    ("end", "message"), [("B2", "one row or one column"), ("A4", "no ship of length 4")]
)
def test_a_wreck_that_is_no_ship_is_refused_and_other_marks_stay(client, end, message):
    page = after(client, "water E5", "sunk A1", f"sunk {end}")
    assert message in page.notice
    assert position(page) == "&water=E5"


def test_a_coordinate_is_typed_in_the_seas_own_axes(client):
    page = visit(client, f"{SEA}&axes=quadrants&press=pick&at=(−2; 2)")
    assert page.cells_that_are("water") == ["(−2, 2)"]
    assert position(page) == "&axes=quadrants&water=A1"
    page = visit(client, f"{SEA}&axes=quadrants&press=enter&at=C4&water=A1")
    assert "“C4” is not a cell of this sea" in page.notice
    assert page.first("#at").attrs["value"] == "C4"


def test_ship_numbers_narrow_the_odds(client):
    start = "/lab/?size=5&fleet=3-2&identify=on"
    page = after(client, "hit A1", start=f"{start}&number=2")
    assert position(page) == "&identify=on&hits=A1:2"
    assert chances(page)["B1"] != chances(visit(client, f"{start}&hits=A1"))["B1"]
    page = visit(client, "/lab/?size=5&fleet=2-2&identify=on&hits=A1:1&sunk=C3-C4")
    assert page.cells()["C3"] == "sunk, ship 2"


@pytest.mark.parametrize(
    "marks",
    [
        "water=a1 b 5&hits=3c&sunk=e2 - e1",
        "WATER=B5;A1,&Hits=C3&sunk=E1–E2",
        "water=A1&water=B5,A1&hits=\uff23\uff13&sunk=E1-E2",
    ],
)
def test_an_address_may_be_typed_loosely(client, marks):
    assert position(visit(client, f"{SEA}&{marks}")) == "&water=A1,B5&hits=C3&sunk=E1-E2"


@pytest.mark.parametrize(
    ("marks", "message"),
    [
        ("water=A1&hits=A1", "A1 has two marks."),
        ("water=A2,B1&hits=A1", "No ship afloat can lie on the hit at A1."),
        ("water=A2,B1&hits=A1&axes=xy", "the hit at (0, 4)."),
        ("sunk=A1-A2,C1-C2", "no ship of length 2 left to sink"),
        ("sunk=A1-A2,B1-B3&spacing=edges", "at B1 and A1 are too close for “Leave edges clear”"),
        ("water=C1,B2,E2,A3,D3,C4,B5,E5", "no place for a ship of length 3"),
        ("hits=A1,E1,A5", "no layout of them all"),
        ("fleet=3&hits=A1,B1,C1", "The ship at A1–C1 is hit in every cell, so it must be marked"),
        ("fleet=3&hits=B1,C1,D1", "The ship at B1–D1 is hit"),
        ("fleet=1&hits=C3", "The ship at C3 is hit"),
        ("hits=B1,C1,D1,B4,C4", "The ship at B1–D1 is hit"),
        ("identify=on&hits=A1:2,A2:2", "The ship at A1–A2 is hit"),
        ("spacing=corners&hits=A1,B2", "Two ships would touch at a corner, at A1 and B2."),
        ("spacing=corners&sunk=A1-B1&hits=C2", "touch at a corner, at C2 and B1."),
        ("spacing=edges&sunk=A1-B1&hits=B2", "touch along a side at B2."),
        ("spacing=edges&hits=B2,C2,C3", "touch along a side at C2."),
        ("spacing=edges&identify=on&hits=B2:1,C2:2", "touch along a side at B2."),
        ("spacing=edges&hits=A1,B1,C1,D1", "The line of hits from A1 is longer than any ship"),
        (
            "fleet=5-5&spacing=edges&water=A3,B4,C5,D3,E4,C3",
            "closer than “Leave edges clear”",
        ),
        ("fleet=2&hits=A1,C3,E5", "more hits than the ships afloat have cells"),
        ("identify=on&hits=A1:1,E1:1", "The hits on ship 1 do not lie on one ship of length 3."),
        ("identify=on&hits=A1:9", "Ship 9 is sunk already, or not in the fleet."),
        ("identify=on&sunk=A1-A2:1", "Ship 1 has length 3, not 2."),
    ],
)
def test_a_contradiction_is_named_and_can_be_undone(client, marks, message):
    page = visit(client, f"{SEA}&{marks}")
    assert message in page.notice
    assert not page.select(".layouts")
    assert len(page.select("button.face")) == 25


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("water=A1,F9,%00,A1-A3", "no such cell or ship: F9, \ufffd, A1-A3."),
        ("water=A1&hits=" + "B2," * 1001, "“hits” is too long"),
        ("water=A1&press=choose+Z9", "Z9 is off the sea."),
        ("water=A1&size=99", "A sea is 5 to 15 cells wide"),
        ("water=A1&fleet=7", "longer than a 5×5 sea"),
        ("water=A1&fleet=x", "“x” is not a ship"),
        ("water=A1&axes=words", "This sea needs 5"),
    ],
    ids=range(7),
)
def test_a_bad_address_is_explained_and_the_marks_are_kept(client, query, message):
    page = visit(client, f"{SEA}&{query}")
    assert message in page.notice
    assert page.first("#state [name=water]").attrs["value"] == "A1"


@pytest.mark.parametrize("htmx", [False, True])
@pytest.mark.parametrize(
    ("query", "place"),
    [
        ("fleet=7", "#rule-refusals"),
        ("press=pick&at=Z9", "#typed-refusals"),
        ("hits=Z9", "#answer"),
    ],
)
def test_a_refusal_stands_beside_what_was_pressed(client, htmx, query, place):
    page = visit(client, f"{SEA}&{query}", htmx=htmx)
    assert len(page.select(f"{place} .notice")) == len(page.select(".notice:not([hidden])")) == 1


def test_presets_keep_the_marks_even_by_way_of_a_smaller_sea(client):
    page = visit(client, "/lab/?axes=xy&plane=off&water=A1,J10&hits=C3&press=choose+B1", htmx=True)
    page = visit(client, f"/lab/{page.find('Short').attrs['href']}")
    assert "no such cell or ship: J10." in page.notice
    page = visit(client, f"/lab/{page.find('Standard').attrs['href']}")
    assert position(page) == "&axes=xy&plane=off&water=A1,B1,J10&hits=C3"


def test_the_link_is_shown_in_full_and_equal_ships_are_explained(client):
    page = visit(client, "/lab/?size=5&fleet=2-2&water=a1")
    link = "http://testserver/lab/?size=5&fleet=2-2&spacing=touching&water=A1"
    assert page.first("#link").attrs["value"] == link
    assert "Equal ships count as different" in page.text_of("#answer")
    assert "Equal ships" not in visit(client, SEA).text_of("#answer")


@settings(max_examples=40)
@given(
    st.dictionaries(
        st.sampled_from(["water", "hits", "sunk", "from", "press", "at", "number", "tool", "axes"]),
        st.from_regex(
            r"(choose )?([A-F][0-6](-[A-F][1-6])?(:[0-3])?,?){0,3}|pick|sunk", fullmatch=True
        )
        | st.text("A19 :,-%\0\u0662", max_size=6),
    )
)
def test_no_address_breaks_the_lab(parameters):
    sea = {"size": 5, "fleet": "3-2", "identify": "on"}
    assert (
        Client().get("/lab/", sea | parameters, headers={"HX-Request": "true"}).status_code == 200
    )


def test_a_hint_marks_every_unsearched_cell():
    grid = Grid(Sea.SEARCH, axes_for(5))
    assert draw_heat(grid, marked(SMALL, "B1", "A1"), Asker()) == "Likeliest: A2, at 100%."
    squares = [(square.cell, square) for _label, row in grid.rows for square in row]
    assert [str(cell) for cell, square in squares if not square.chance] == ["A1", "B1"]


def test_rounding_never_claims_certainty():
    assert list(map(percent, (0, 0.001, 0.484, 0.999, 1))) == ["0%", "<1%", "48%", "99%", "100%"]
