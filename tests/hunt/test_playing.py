"""What holds for any hunt, tried on the Daily sea."""

import pytest

from games.hunt.models import Hunt
from games.people import limits
from tests.hunt.hunters import CELLS, begin, hide, plant
from tests.web.fleets import SHORT, start_against
from tests.web.player import Player


@pytest.fixture
def hunter(player):
    plant()
    begin(player)
    return player


def test_one_tap_is_one_search_and_nobody_searches_back(hunter):
    page = hunter.press("E5", "A1")
    assert (page.kind, page.headline) == ("searching", "Search 3")
    assert (page.cells()["E5"], page.cells()["A1"]) == ("water", "hit")
    assert page.speech.startswith("You: A1 hit. Search 3.")
    assert [table.text() for table in page.select(".board caption")] == ["Search grid"]
    assert not any(map(page.find, ["Your fleet", "Hint", "CPU turn"]))


def test_the_spacing_rule_stays_in_sight(hunter):
    assert "Ships may lie right next to each other." in hunter.press("E5").text_of("#hint")


def test_only_a_first_hunt_teaches_the_game(hunter):
    assert "Try a cell next to it." in hunter.press("A1").text_of(".tip")
    begin(hunter, hide(Player()))
    assert "Try a cell next to it." not in hunter.press("A1").html


def test_a_search_sent_again_after_a_lost_answer_is_told_and_counted_once(hunter):
    tab = hunter.other_tab()
    hunter.press("E5")
    page = tab.send("choose E5", retry=0)
    assert (page.speech, page.notice) == ("You: E5 water. Search 2.", "")


def test_each_search_has_a_line_in_the_log(hunter):
    hunter.press("E5", "A3", "A4", "Move log")
    assert [line.text().strip() for line in hunter.page.select("main li")] == [
        "You: E5 water.",
        "You: A3 hit.",
        "You: A4 sunk (length 2).",
    ]
    assert hunter.press("Back to the game").headline == "Search 4"


def test_the_careful_turn_can_be_chosen_without_changing_other_games(hunter):
    assert hunter.press("Quick search", "A1").cells()["A1"] == "queued 1"
    assert hunter.reload().cells()["A1"] == "queued 1"
    assert hunter.press("Search").cells()["A1"] == "hit"
    assert hunter.press("Quick search", "B1").cells()["B1"] == "hit"
    assert "settings" not in hunter.client.session


def test_sound_is_the_preference_that_every_game_has(hunter):
    assert hunter.press("Sound", "A1").first("#screen").attrs["data-tones"] == "hit"
    assert hunter.client.session["switches"]["sound"]


def test_how_to_play_explains_hunts_and_leads_back(hunter):
    assert "In a hunt nobody searches back" in hunter.press("E5", "How to play").html
    assert hunter.press("Back to the game").headline == "Search 2"


def test_a_cell_can_be_typed(hunter):
    assert hunter.press("Select a cell", typed=" b 1").cells()["B1"] == "hit"


@pytest.mark.parametrize(
    ("press", "notice"),
    [
        ("choose A1", "A1 has already been searched."),
        ("choose F1", "F1 is off the sea."),
        ("search B1 C1", "This turn takes 1 cell, not 2."),
        ("hint on", "That screen was out of date. This is the game as it stands."),
        ("show fleet", "That request could not be read, so nothing changed."),
        ("nonsense", "That request could not be read, so nothing changed."),
    ],
)
def test_a_refused_press_costs_no_search(hunter, press, notice):
    hunter.press("A1")
    page = hunter.send(press)
    assert (page.notice, page.headline) == (notice, "Search 2")


def test_a_press_from_an_old_tab_costs_no_search(hunter):
    tab = hunter.other_tab()
    hunter.press("A1")
    page = tab.press("E5")
    assert (page.cells()["A1"], page.cells()["E5"]) == ("hit", "unknown")


def test_the_last_search_sent_twice_ends_the_hunt_once(hunter):
    hunter.press(*CELLS[:-1])
    tab = hunter.other_tab()
    pages = [one.press(CELLS[-1]) for one in (hunter, tab)]
    assert [page.headline for page in pages] == ["Found in 5 searches"] * 2
    assert len(hunter.open("/history/").select("#entries li")) == 1


def test_a_hunt_and_the_local_game_go_on_side_by_side(player):
    plant()
    start_against(player, SHORT)
    player.press("A1", "Search")
    saved = player.client.session["game"]
    begin(player)
    player.press("E5", "Finish later")
    hide(player)
    assert player.client.session["game"] == saved
    assert player.open("/play/").cells()["A1"] == "hit"
    player.open("/")
    assert player.press("Daily sea").cells()["E5"] == "water"


def test_a_press_without_a_hunt_leads_to_the_start(hunter):
    Hunt.objects.all().delete()
    assert hunter.press("A1").offers("Start searching")
    for part in ("log/", "result/"):
        assert hunter.open(f"/daily/2027-01-04/{part}").offers("Start searching")


def test_a_double_tap_on_a_first_visit_begins_one_hunt(visitor):
    visitor.open("/daily/")
    late = Player()
    late.page = visitor.page
    late.client.cookies.update(visitor.client.cookies)
    assert [one.press("Start searching").kind for one in (visitor, late)] == ["searching"] * 2
    assert Hunt.objects.count() == 1


def test_one_address_may_begin_only_so_many(visitor, monkeypatch):
    monkeypatch.setattr(limits.NEW_HUNTS, "amount", 1)
    begin(Player())
    assert begin(visitor).response.status_code == 429
    assert Hunt.objects.count() == 1


def test_a_search_asks_little_of_the_database(visitor, django_assert_num_queries):
    plant()
    begin(visitor)
    # The sea, the session, the hunt and its update, and a transaction's two ends.
    with django_assert_num_queries(6):
        visitor.press("E5")
