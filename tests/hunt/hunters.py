"""Hiding fleets and hunting them, by the buttons that a person would press."""

from urllib.parse import urlsplit

from games.engine.game import Game
from games.engine.notation import parse_fleet
from games.engine.rules import Rules
from games.hunt import daily
from games.hunt.models import DailySea
from games.play.codec import encode_game
from tests.web.player import Page, Player

SMALL = "size=5&fleet=3-2"
FLEET, CELLS = "A1-C1 A3-A4", ["A1", "B1", "C1", "A3", "A4"]
WATER = [f"{column}{row}" for column in "EDC" for row in range(5, 1, -1)]


def plant(day=None, fleet=FLEET):
    """Make a day's sea a small one with a known fleet."""
    game = Game.hunt(Rules(size=5, fleet=(3, 2)), parse_fleet(fleet))
    return DailySea.objects.create(day=day or daily.today(), record=encode_game(game))


def hide(maker, fleet=FLEET, query=SMALL):
    """Make a challenge, and return the path of its link."""
    maker.open(f"/?{query}")
    maker.press("Hide a fleet")
    return urlsplit(maker.deploy(fleet).first("#link").attrs["value"]).path


def begin(player, url="/daily/", **fields):
    player.open(url)
    return player.press("Start searching", **fields)


def finish(player, searches=5):
    """Find FLEET in so many searches, and wait for the whole result as the page's script does."""
    player.press(*WATER[: searches - len(CELLS)], *CELLS)
    headline = player.page.headline
    while (result := player.page.first("#result[hx-get]")) and player.htmx:
        response = player.client.get(result.attrs["hx-get"], headers={"HX-Request": "true"})
        player.page = Page(response, player.page.url)
    assert headline == f"Found in {searches} searches"
    return player.reload() if player.htmx else player.page


def hunted(url="/daily/", searches=5, player=None, **fields):
    player = player or Player()
    begin(player, url, **fields)
    finish(player, searches)
    return player


def post(player, url, **fields):
    """What no button of the player's would send."""
    player.open("/")
    token = player.page.first("[name=csrfmiddlewaretoken]").attrs["value"]
    return player.client.post(url, {"csrfmiddlewaretoken": token, **fields}, follow=True)


def tiles(page):
    return {
        tile.css_first("dt").text(): tile.css_first("dd").text().strip()
        for tile in page.select(".tiles div")
    }


def rows(page, selector):
    cells = (row.css("th, td") for row in page.select(f"{selector} tr"))
    return [[" ".join(cell.text().split()) for cell in row] for row in cells]
