"""How a lesson's axes are drawn."""

import pytest

from tests.browser.axe import assert_accessible

pytestmark = pytest.mark.slow


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("axes", ["axes=quadrants&range=-7..7", "axes=xy&size=6"])
def test_the_origins_cell_lies_on_the_crossing_of_the_axes(new_player, axes):
    player, query = new_player(phone=True), f"{axes}&plane=on&fleet=3-2"
    page = player.page
    player.start(query)
    player.deploy()
    assert_accessible(page)
    for path in ("/play/", f"/lab/?{query}", f"/lesson/sheet/?{query}"):
        page.goto(player.address + path)
        for board in page.locator(".board").all():
            cell, origin = board.locator("[aria-label^='(0, 0)']"), board.locator(".axis circle")
            assert middle(cell) == pytest.approx(middle(origin), abs=1.5), path
