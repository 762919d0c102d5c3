from tests.web.fleets import SHORT, SHORT_CELLS, sink, start_against


def test_a_hint_lasts_for_one_search_and_marks_the_game(player):
    start_against(player, SHORT, "preset=short&turn=hit-again&opponent=easy")
    page = player.press("A1", "Search", "Hint")
    assert page.speech.startswith("Likeliest: ")
    assert len(page.select(".search .heat")) == 63
    assert not sink(player, SHORT_CELLS[1:2]).select(".heat")
    sink(player, SHORT_CELLS[2:])
    assert player.press("Review game").response.status_code == 200
    assert player.open("/").text_of(".record tr + tr") == "Easy 1 0 1"


def test_there_is_no_hint_or_review_in_an_unfinished_game_against_a_person(player):
    assert not player.start_shared().find("Hint")
    assert not player.send("hint on").select(".heat")
    assert "/review/" not in player.open("/history/").html


def test_under_salvo_a_hint_names_and_marks_a_whole_group(player):
    start_against(player, SHORT, "preset=short&turn=salvo&opponent=easy")
    page = player.press("Hint")
    assert "Likeliest: D4, E4, D5, as a salvo." in page.speech
    assert len(page.select(".search .likeliest")) == 3
