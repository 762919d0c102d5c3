"""The rhythm of a turn, the tips of a first game, and what the end of a game says."""

import pytest

from games.play.screens.rhythm import AFTER_SINKING, BEFORE_RESULT, BETWEEN_TURNS, STEP
from tests.web.fleets import SHORT, SHORT_CELLS, STANDARD, start_against
from tests.web.player import REVEAL

QUICK = "preset=short&opponent=easy&quick=on"
SWEEP = f"{QUICK}&turn=hit-again"
FIRST_HIT = "You found part of a ship. Try a cell next to it."
FIRST_SINKING = "A whole ship! Find them all to win."


def times(page, selector, name="data-lands"):
    return sorted(int(element.attrs[name]) for element in page.select(f"{selector} [{name}]"))


def win(player, water=(), query=SWEEP):
    start_against(player, SHORT, query, own_fleet=SHORT)
    return player.press(*water, *SHORT_CELLS)


def test_the_computers_searches_land_one_by_one_after_the_players(player):
    start_against(player, SHORT, f"{QUICK}&turn=salvo")
    page = player.press("H8", "H7", "H6", "Search")
    assert times(page, ".search") == [0, STEP, 2 * STEP]
    answer = 2 * STEP + BETWEEN_TURNS
    assert times(page, ".fleet") == [answer, answer + STEP, answer + 2 * STEP]
    assert times(player.reload(), ".board") == []


def test_a_sinking_names_the_ship_and_what_is_left_before_the_computer_answers(player):
    start_against(player, SHORT, QUICK)
    page = player.press("A5", "B5")
    assert page.text_of(".sinking") == "You sank a Tug! Ship 3, length 2. 2 ships left to find."
    assert page.speech.startswith("You: B5 sunk (length 2). 2 ships left to find. Computer: ")
    assert times(page, ".search", "data-sinks") == [0, 0]
    assert times(page, ".fleet") == [BETWEEN_TURNS + AFTER_SINKING]
    assert player.reload().select(".sinking") == []


def test_a_sinking_does_not_tell_equal_ships_apart(player):
    start_against(player, STANDARD, "quick=on&turn=hit-again")
    sinking = player.press("A7", "B7", "C7").text_of(".sinking")
    assert sinking == "You sank a Cutter! Length 3. 4 ships left to find."


def test_each_sinking_of_a_salvo_counts_the_ships_that_it_left(player):
    player.start_shared("A1-A1 C1-C1 E1-E1", "A1-A1 C1-C1 E1-E1", "size=5&fleet=1-1-1&turn=salvo")
    player.press("A1", "B5", "C1", "Search", "Next turn", REVEAL)
    sinkings = {
        int(one.attrs["data-at"]): one.text() for one in player.page.select(".sinking.loss")
    }
    assert [" ".join(sinkings[at].split()[-5:]) for at in sorted(sinkings)] == [
        "You have 2 ships left.",
        "You have 1 ship left.",
    ]


def test_the_first_hit_and_the_first_sinking_are_explained_once(player):
    start_against(player, SHORT, SWEEP)
    tips = [player.press(cell).text_of(".tip") for cell in ("A5", "A1", "B5", "A3", "B3", "C3")]
    assert tips == [FIRST_HIT, "", FIRST_SINKING, "", "", ""]


def test_a_later_game_gives_only_the_tips_that_no_game_has_reached(player):
    start_against(player, SHORT, SWEEP)
    assert FIRST_HIT in player.press("A5").speech
    player.press("Restart", "Discard and start")
    player.edit_session(lambda session: session["game"].update(actions=[f"2 fleet {SHORT}"]))
    player.reload()
    player.deploy()
    assert [player.press(cell).text_of(".tip") for cell in ("A5", "B5")] == ["", FIRST_SINKING]


def test_the_deciding_search_comes_before_the_result(player):
    page = win(player)
    assert page.speech.startswith("You: B5 sunk (length 2). You win.")
    assert page.html.index('class="turn"') < page.html.index("<h1")
    assert times(page, ".search") == [0]
    assert page.first(".verdict").attrs["data-appears"] == str(BEFORE_RESULT)
    assert "Computer was 9 hits from winning." in page.text_of(".verdict")


def test_the_loser_is_told_how_close_it_was(player):
    start_against(player, SHORT, "preset=short&quick=on&opponent=expert", own_fleet=SHORT)
    player.press(*SHORT_CELLS[:-1])
    while player.page.kind != "finished":
        player.press(next(c for c in player.page.cells_that_are("unknown") if c != "B5"))
    assert "You were 1 hit from winning." in player.page.text_of(".verdict")


def test_either_sea_can_be_enlarged_after_the_game(player):
    win(player)
    page = player.press("Your fleet")
    assert (page.kind, page.notice, len(page.select(".fleet.shown"))) == ("finished", "", 1)


def test_a_win_is_set_beside_the_best_under_the_same_rules(player):
    win(player, ["H8"])
    games = [["H8", "H7"], ["H8"], []]
    assert [win(player, water).text_of(".remark") for water in games] == [
        "2 wins in a row.",
        "That equals your best.",
        "A new best! It was 10.",
    ]
    assert win(player, query=f"{SWEEP}&identify=on").text_of(".remark") == "5 wins in a row."


def test_three_wins_in_a_row_offer_the_next_level(player):
    assert [win(player).offers("Move up to Normal") for _game in range(3)] == [False, False, True]
    assert player.press("Move up to Normal").kind == "placing"
    saved = player.client.session
    assert (saved["game"]["seats"][1]["computer"], saved["settings"]["opponent"]) == (
        "normal",
        "normal",
    )


def test_no_level_lies_beyond_expert(player):
    pages = [win(player, query=f"{SWEEP}&opponent=expert") for _game in range(3)]
    assert "3 wins in a row." in pages[-1].text_of(".further")
    assert pages[-1].first("#offer") is None


def test_a_win_with_hints_says_so_and_is_neither_a_best_nor_part_of_a_run(player):
    win(player, ["H8"])
    start_against(player, SHORT, SWEEP)
    assert player.press("Hint", *SHORT_CELLS).text_of(".remark") == "With hints"
    assert win(player, ["H8"]).text_of(".remark") == "That equals your best."


def test_a_press_sent_again_after_a_lost_answer_gets_the_news_and_no_refusal(player):
    start_against(player, SHORT, QUICK)
    lost = player.other_tab().press("H8")
    page = player.press("H8", retry="0")
    assert (page.notice, page.speech, page.cells()) == ("", lost.speech, lost.cells())


def test_a_press_sent_again_that_never_arrived_is_played(player):
    start_against(player, SHORT, QUICK)
    assert player.press("H8", retry="0").cells_that_are("water") == ["H8"]


def test_a_refused_coordinate_is_explained_beside_its_field_and_gives_way_to_a_picker(player):
    start_against(player, SHORT)
    page = player.press("Select a cell", typed="z99")
    assert page.text_of("#picker[open] .notice") == page.notice != ""
    assert player.press("Select a cell").first("#typed").attrs["value"] == "z99"
    assert player.press("Select a cell", column="F").cells_that_are("queued") == ["F1"]


def test_a_refused_step_is_explained_beside_the_arrangement_controls(player):
    player.start()
    page = player.press("A1", "Move up")
    assert page.text_of("#arrangement[open] .notice") == page.notice != ""


@pytest.mark.parametrize(
    "query", ["", "axes=quadrants", "axes=words&columns=a,b,c,d,e,f,g,R%26D&rows=i,j,k,l,m,n,o,p"]
)
def test_coordinates_are_kept_from_a_browsers_translation(player, query):
    start_against(player, SHORT, f"preset=short&{query}")
    cell = list(player.page.cells())[-1]
    assert player.press(cell).text_of("#hint [translate=no]") == cell
    page = player.press("Search")
    assert page.text_of(".turn [translate=no]") == cell
    assert len(page.select("[translate=no] > table, select[translate=no]")) == 4


def test_a_tip_stands_beside_the_count_of_a_salvo(player):
    start_against(player, SHORT, f"{QUICK}&turn=salvo")
    page = player.press("A1", "H7", "H6", "Search")
    assert (page.text_of(".tip"), page.text_of("#hint")) == (
        FIRST_HIT,
        "Choose 3 cells for your salvo.",
    )
    assert page.speech.endswith(f"{FIRST_HIT} Choose 3 cells for your salvo.")


def test_whoever_lost_by_far_is_told_what_they_found(visitor):
    start_against(visitor, "A1-E1", "size=5&fleet=5&turn=hit-again", own_fleet="A1-E1")
    ending = ["1 search A1", "1 search E5", *(f"2 search {column}1" for column in "ABCDE")]
    visitor.edit_session(lambda session: session["game"]["actions"].extend(ending))
    page = visitor.reload()
    assert page.text_of(".remark") == "You found 1 of 5 ship cells."
    assert "lost" not in page.text_of(".verdict")
