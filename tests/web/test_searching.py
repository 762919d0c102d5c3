import pytest

from tests.web.fleets import SHORT, STANDARD, start_against
from tests.web.test_battle import FIRST_HIT, FIRST_SINKING


def queue(page):
    queued = {state: cell for cell, state in page.cells().items() if state.startswith("queued")}
    return [queued[f"queued {position}"] for position in range(1, len(queued) + 1)]


def test_a_cell_is_queued_and_then_searched(player):
    start_against(player, SHORT)
    assert not player.page.offers("Search")
    assert queue(player.press("H8", "A1")) == ["A1"]
    page = player.press("Search")
    assert (page.cells()["A1"], page.cells()["H8"]) == ("hit", "unknown")
    assert page.text_of(".turn") == "You: A1 hit"
    assert page.speech == f"You: A1 hit. Computer’s turn. {FIRST_HIT}"
    assert player.reload().text_of(".turn") == "You: A1 hit"
    assert player.press("B1").notice == "It is not your turn."


def test_hit_again_goes_straight_on_and_a_sinking_tells_the_length(visitor):
    start_against(visitor, SHORT, "preset=short&turn=hit-again")
    page = visitor.press("A5", "Search", "B5", "Search")
    assert (
        page.speech == f"You: B5 sunk (length 2). 2 ships left to find. Your turn. {FIRST_SINKING}"
    )
    assert page.cells_that_are("sunk") == ["A5", "B5"]
    assert page.text_of(".afloat") == (
        "Computer. Afloat: 4, 3. Sunk: 2. Yours. Afloat: 4, 3, 2. Sunk: none."
    )
    assert page.text_of(".search .latest .face") == "B5, sunk"
    assert visitor.press("A5").notice == "A5 has already been searched."


def test_identify_stays_on_the_grid(visitor):
    start_against(visitor, SHORT, "preset=short&identify=on")
    page = visitor.press("B3", "Search", "CPU turn")
    assert page.cells()["B3"] == "hit, ship 2"
    assert page.find("B3").text() == "2"


def test_one_press_plays_the_computers_whole_turn(visitor, monkeypatch):
    monkeypatch.setattr("games.play.turns.choose_cells", lambda _, c, *__: c.unsearched[:1])
    start_against(
        visitor, SHORT, "preset=short&turn=hit-again&first=2", own_fleet="A1-A4 C3-E3 G5-H5"
    )
    page = visitor.press("Your fleet", "CPU turn")
    assert page.speech == "Computer: A1 hit, B1 water. Your turn."
    assert [page.cells("fleet")[cell] for cell in ("A1", "B1", "C1", "A2")] == [
        "ship 1, hit",
        "water",
        "empty",
        "ship 1",
    ]
    assert page.select(".board.search.shown")


def test_a_salvo_queues_in_order_and_refuses_a_sixth_cell(player):
    start_against(player, STANDARD, "preset=salvo")
    assert queue(player.press("J1", "A1", "B2", "A1", "C3")) == ["J1", "B2", "C3"]
    assert player.press("Search").notice == "This turn takes 5 cells, not 3."
    assert player.press("D4", "E5", "F6").notice.startswith("The salvo is full at 5 cells.")
    assert queue(player.reload()) == ["J1", "B2", "C3", "D4", "E5"]
    assert queue(player.press("Cancel")) == []


def test_a_salvo_with_a_repeated_cell_is_refused_and_the_turn_kept(player):
    start_against(player, STANDARD, "preset=salvo")
    page = player.send("search A1 A1 B1 C1 D1")
    assert (page.notice, page.headline) == ("A1 is in the salvo twice.", "Your turn")
    assert len(page.cells_that_are("unknown")) == 100


def test_quick_search_takes_one_tap_and_the_computer_answers(player):
    start_against(player, SHORT)
    page = player.press("Quick search", "H8")
    assert page.speech.startswith("You: H8 water. Computer: ")
    assert page.headline == "Your turn"


def test_quick_search_still_confirms_a_salvo(visitor):
    start_against(visitor, SHORT, "preset=short&turn=salvo&quick=on")
    assert queue(visitor.press("H6", "H7", "H8")) == ["H6", "H7", "H8"]
    assert visitor.press("Search").headline == "Your turn"


@pytest.mark.parametrize("typed", ["c4", "C 4", "4c"])
def test_a_typed_cell(player, typed):
    start_against(player, SHORT)
    assert queue(player.press("Select a cell", typed=typed)) == ["C4"]


def test_a_mistyped_cell_stays_in_its_field_as_text(player):
    start_against(player, SHORT)
    page = player.press("Select a cell", typed='"><b>x')
    assert page.notice.startswith('“"><b>x” is not a cell')
    assert page.first("#typed").attrs["value"] == '"><b>x'
    assert player.press("Select a cell", typed="J9").notice == "J9 is off the sea."


def test_the_log_holds_every_move_in_order(visitor):
    start_against(visitor, SHORT, "preset=short&quick=on&opponent=easy")
    visitor.press(*(f"H{row}" for row in range(1, 7)), "Move log")
    lines = [line.text() for line in visitor.page.select("ol li")]
    assert lines[::2] == [f"You: H{row} water." for row in range(1, 7)]
    assert len(lines) == 12


def test_sound_is_off_until_switched_on(visitor):
    assert "data-tones" not in start_against(visitor, SHORT).html
    assert 'data-tones="hit"' in visitor.press("Sound", "A1", "Search").html
