"""Cached cells follow the language, and nobody's words are taken for markup."""

import gzip

import pytest

from tests.web.cookies import LANGUAGE_COOKIE
from tests.web.player import Player

pytestmark = pytest.mark.usefixtures("db", "clock")


@pytest.mark.parametrize("htmx", [False, True], ids=["plain", "htmx"])
def test_names_and_labels_that_look_like_tags_stay_text(htmx):
    player = Player(htmx=htmx)
    words = "columns=<b cell>,<b square>,c,d,e&rows=<b coordinate>,g,h,i,j"
    player.start_shared(query=f"size=5&fleet=2&axes=words&{words}&name1=<b content>")
    assert player.page.headline == "<b content>’s turn"
    assert list(player.page.cells())[:2] == [
        "<b cell> <b coordinate>",
        "<b square> <b coordinate>",
    ]
    assert "<b c" not in player.page.html


def test_a_grid_that_was_drawn_before_follows_a_change_of_language():
    player = Player(htmx=True)
    player.start("preset=short")
    player.deploy("A1-D1 A3-C3 A5-B5")
    assert player.page.cells("fleet")["H8"] == "empty"
    player.client.cookies[LANGUAGE_COOKIE] = "de"
    assert player.reload().cells("fleet")["H8"] == "leer"


def test_a_screen_is_compressed_once_and_only_for_a_browser_that_asks():
    player = Player(htmx=True)
    player.start("preset=short")
    player.deploy()
    url, _form, fields = player.page.submission(player.page.first("#look"))
    plain, packed = (
        player.client.post(url, fields, headers={"HX-Request": "true", "Accept-Encoding": accepted})
        for accepted in ("identity", "gzip, deflate, br")
    )
    assert (plain.get("Content-Encoding"), packed["Content-Encoding"]) == (None, "gzip")
    assert gzip.decompress(packed.content) == plain.content
    assert int(packed["Content-Length"]) == len(packed.content) < 5000
    assert all("Accept-Encoding" in response["Vary"] for response in (plain, packed))
