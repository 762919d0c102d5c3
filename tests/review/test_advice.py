"""The lesson that a review opens with, and second tries at its costliest moments."""

import pytest

from tests.review.games import FLEETS, SHORT_SALVOS, TINY_SALVO, keep, scripted
from tests.review.reading import chances, finished_page, visit

pytestmark = pytest.mark.django_db


def follow(client, page, name):
    return visit(client, page.find(name).attrs["href"])


def test_without_scripts_the_lesson_is_worked_out_on_request(owner, one_task_a_request):
    page = follow(owner, visit(owner, keep()), "Show this game’s lesson")
    for _move in range(8):
        page = visit(owner, page.first("meta[http-equiv]").attrs["content"].partition("url=")[2])
    assert not page.select("meta[http-equiv]")
    assert page.text_of("#lesson [role=status]").startswith(
        "Check that a ship still fits: 1 search"
    )


def test_the_costliest_moments_are_tried_in_turn_before_any_odds_show(owner):
    url = keep()
    assert "had" not in finished_page(owner, f"{url}summary/").text_of(".moments")
    page = follow(owner, visit(owner, url), "Try the costliest moments again")
    assert (page.text_of(".moment"), page.cells_that_are("hit")) == ("Search 5", ["C2"])
    assert not chances(page)
    assert not page.select(".likeliest, .hull, .queued")

    page = visit(owner, f"{page.url}&press=choose+C3")
    assert len(chances(page)) == 21
    assert page.text_of("#judgement").startswith("Best C3")
    assert "Poor A5 water" in page.text_of("#then")
    for _moment in range(2):
        page = follow(owner, page, "Next moment")
        page = visit(owner, f"{page.url}&cells=E1")
    assert page.find("Back to the review")


@pytest.mark.parametrize(
    ("query", "chosen", "question"),
    [
        ("cells=B1&press=choose+A2", ["B1", "A2"], "Choose 1 more cell"),
        ("cells=B1,A2&press=choose+A2", ["B1", "A2"], "Choose 1 more cell"),
        ("cells=B1,A2&press=unchoose+B1", ["A2"], "Choose 2 more cells"),
        ("cells=a1 z9 b1", ["B1"], "Choose 2 more cells"),
        ("cells=north", [], "“north” is not a cell"),
    ],
)
def test_a_salvo_is_chosen_whole_before_it_is_judged(owner, query, chosen, question):
    url = keep(scripted(f"{SHORT_SALVOS}; 1 search B1 E1 A5", TINY_SALVO))
    page = visit(owner, f"{url}try/?step=2&{query}")
    assert page.cells_that_are("queued") == chosen
    assert question in page.text_of("#judgement")
    assert not chances(page)


def test_cells_after_the_winning_one_are_said_to_be_unsearched(owner):
    url = keep(scripted(f"{SHORT_SALVOS}; 1 search B1 E1 A5", TINY_SALVO))
    page = visit(owner, url, {"step": 2})
    assert page.text_of("#judgement .grade") == "Best"
    assert "E1 Not searched: the game was already won." in page.text_of("#judgement")


def test_a_side_that_never_searched_has_no_lesson_and_nothing_to_try(owner):
    url = keep(scripted(f"{FLEETS}; 1 resigns"))
    assert not visit(owner, url).select("#lesson")
    assert owner.get(f"{url}try/")["Location"].startswith(f"{url}?")


def test_a_review_opens_with_accuracy_the_lesson_and_the_turning_point(owner):
    page = visit(owner, keep(), {"lesson": "on"})
    assert page.text_of(".accuracy").endswith("% Accuracy")
    assert page.text_of("#turning-point button") == "Search 5"
    example = visit(owner, page.url, {"step": page.find("See an example").attrs["value"]})
    assert "No remaining ship fits" in example.text_of("#judgement")
