"""Known puzzles, and solving them by the buttons that a person would press."""

from dataclasses import replace
from functools import cache

from games.engine.game import Game
from games.engine.notation import parse_cells, parse_fleet
from games.engine.puzzles import SIZES, Size, make_puzzle
from games.hunt.models import PuzzleSea
from games.play.codec import encode_game

#     A B C D E F
#  1  . # . . . .  1
#  2  . # . . . .  1
#  3  . . . . . .  0
#  4  # # # . . #  4
#  5  . . . . . .  0
#  6  # o x # . #  4
#     2 3 2 1 0 2
COUNTING = ("A4-C4 B1-B2 C6-D6 F4 F6 A6", "B6 C6")
CELLS = ["A4", "B4", "C4", "F4", "A6", "D6", "F6", "B1", "B2"]
WHAT_IF = ("B4-B6 F1-F2 C1-D1 E5 D3 A1", "B4 D5")
# These two have the same clues, so a page that tells them apart has looked at a fleet.
TWINS = [("A1-C1 A3-A4 F1-F2 A6 C4 E6", "B1 D2"), ("A1-C1 A3-A4 F1-F2 A6 E4 C6", "B1 D2")]

made = cache(make_puzzle)


def game_of(fleet, given):
    return Game.hunt(replace(SIZES[Size.SMALL], given=parse_cells(given)), parse_fleet(fleet))


def plant(puzzle=COUNTING, **slot):
    game = game_of(*puzzle)
    columns = {"size": "small", "grade": 1, "fewest_searches": game.fewest_searches} | slot
    return PuzzleSea.objects.create(record=encode_game(game), **columns).get_absolute_url()


def begin(player, url):
    player.open(url)
    return player.press("Start searching")


def ships_to_find(game):
    cells = (cell for ship in game.fleet_of(2) for cell in ship.cells)
    return [str(cell) for cell in cells if cell not in game.rules.given]


def solve(player):
    puzzle = PuzzleSea.objects.get(key=player.page.url.split("/")[2])
    return player.press(*ships_to_find(puzzle.game))


def shaded(page):
    return {
        face.attrs["aria-label"].partition(",")[0]
        for face in page.select(".face[aria-description*='ruled out']")
    }
