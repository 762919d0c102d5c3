import pytest


def test_the_guide_leads_back_to_the_game(visitor):
    visitor.start()
    visitor.deploy()
    assert visitor.press("How to play", "Back to the game").kind == "searching"
    assert visitor.press("How to play", "Go and play").kind == "searching"


@pytest.mark.parametrize("game", ["//example.org/", "https://example.org/", "/nowhere/", "play/"])
def test_it_leads_only_to_a_page_of_this_site(visitor, game):
    page = visitor.open("/how-to-play/", {"game": game})
    assert not page.find("Back to the game")
    assert page.find("Go and play").attrs["href"] == "/"


def test_a_page_translation_leaves_its_coordinates_alone(visitor):
    kept = visitor.open("/how-to-play/").select("bdi[translate=no]")
    assert [element.text() for element in kept] == ["B3", "C4", "D3", "A1", "B1"]


def test_it_tells_of_dragging_and_of_ships_of_one_cell(visitor):
    text = visitor.open("/how-to-play/").text_of("article")
    assert "drag a ship" in text
    assert "A ship of one cell" in text
