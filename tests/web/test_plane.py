"""The coordinate plane, and the range of its axes."""

import pytest

from tests.web.player import Player
from tests.web.test_lessons import make_link, opened


def columns(page):
    return [th.text().strip() for th in page.first(".sea").css("[scope=col]")]


def test_a_new_lesson_is_a_plane_in_play_review_and_lab_and_on_paper(visitor):
    teacher = Player()
    link = make_link(teacher, axes="quadrants", range="-1 to 3", fleet="2", opponent="easy")
    opened(link, visitor)
    pages = [teacher.press("Sheet to print"), visitor.press("Start game"), visitor.deploy()]
    pages += [visitor.play_to_the_end(), visitor.press("Review game")]
    pages.append(visitor.open(visitor.page.first("a[href^='/lab/?']").attrs["href"]))
    for page in pages:
        assert page.first(".plane .ruling"), page.url
        assert columns(page) == ["−1", "0", "1", "2", "3"]


def test_the_axes_cross_at_the_origin_in_any_language(visitor):
    page = visitor.open("/lesson/sheet/?axes=xy&range=-1..3&plane=on&fleet=2&lang=de")
    origin = page.first(".axis circle").attrs
    assert (origin["cx"], origin["cy"]) == ("32.0", "68.0")


def test_a_link_with_numbered_axes_is_a_plane_whatever_came_before(visitor):
    visitor.open("/?axes=quadrants&plane=on&range=-1..5")
    visitor.press("Save and show these rules")
    assert "Coordinate plane · From −1 to 5" in visitor.page.text_of("#summary")
    page = visitor.start("size=7&axes=quadrants")
    assert page.first(".plane")
    assert columns(page)[0] == "−3"
    assert visitor.open("/lesson/sheet/?size=7&axes=quadrants").first(".plane")
    assert not visitor.open("/lesson/sheet/?size=7&axes=quadrants&plane=off").first(".plane")


@pytest.mark.parametrize(
    "text", ["-2..6", " −2 to 6 ", "von -2 bis +6", "[-2, 6]", "-2-6", "\uff0d\uff12〜\uff16"]
)
def test_a_range_as_teachers_type_it_sets_the_grid(visitor, text):
    link = make_link(visitor, axes="xy", range=text)
    assert "size=9" in link
    assert "range=-2..6" in link


@pytest.mark.parametrize(
    "text", ["1 to 10", "-10 to 10", "-1..1", "5 to -5", "-9 to -2", "-2.5 to 2", "x"]
)
def test_a_range_that_cannot_be_drawn_is_refused_and_kept(visitor, text):
    assert make_link(visitor, axes="xy", range=text) is None
    assert "include 0" in visitor.page.text_of("#range_error")
    assert visitor.page.first("#range").attrs["value"] == text


def test_a_range_gives_way_to_a_new_grid_but_may_not_contradict_one(visitor):
    assert "needs 10, and there are 11" in visitor.open("/?axes=xy&size=10&range=-5..5").notice
    visitor.open("/?axes=xy&range=-5..5&plane=on")
    assert columns(visitor.press("Start game", preset="short")) == list("01234567")
