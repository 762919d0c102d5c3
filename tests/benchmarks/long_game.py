"""Whether a search costs more late in a game: python -m tests.benchmarks.long_game

Plays against Easy as htmx would. The late moves of one game take turns with the early moves of
another, so that both see the same machine.
"""

import argparse
from itertools import count, islice
from random import Random
from statistics import median

from games.engine.actions import ConfirmFleet, Search
from games.engine.computer import Level, choose_cells
from games.engine.game import Game
from games.engine.notation import parse_cell, parse_fleet
from games.engine.rules import PRESETS, Seat
from tests.benchmarks.in_process import TimedClient, set_up_django
from tests.web.fleets import STANDARD, start_against
from tests.web.player import Player

# The player's searches around moves 5 and 150, counting both sides'.
EARLY, LATE = range(5), range(72, 77)
# The same ships as the computer's, mirrored.
OTHER_FLEET = "F1-J1 G3-J3 H5-J5 H7-J7 I9-J9"
# The hidden fleet lies on the left, so searching from the right makes the game last.
WATER_FIRST = [f"{column}{row}" for column in "JIHGFEDCBA" for row in range(10, 0, -1)]


def long_games():
    """Seeds with which Easy, the weakest level, has not yet won by the late move."""
    rules, fleet = PRESETS["standard"], parse_fleet(STANDARD)
    start = Game.start(rules, Seat.ONE).play(ConfirmFleet(Seat.TWO, fleet))
    start = start.play(ConfirmFleet(Seat.ONE, fleet))
    for seed in map(str, count()):
        game = start
        for cell in WATER_FIRST[: LATE.stop]:
            game = game.play(Search(Seat.ONE, (parse_cell(cell),)))
            rng = Random(f"{seed} computer {len(game.actions)}")
            cells = choose_cells(Level.EASY, game.chart_of(Seat.TWO), 1, rng, ())
            game = game.play(Search(Seat.TWO, cells))
            if game.outcome:
                break
        else:
            yield seed


def searches(seed, own_fleet=STANDARD):
    """Yields each search's cost."""
    player = Player(htmx=True, client=TimedClient())
    start_against(player, STANDARD, "preset=standard&opponent=easy", own_fleet=own_fleet)
    player.edit_session(lambda session: session["game"].update(seed=seed))
    cells, client = iter(WATER_FIRST), player.client
    while player.page.kind != "finished":
        player.send(f"choose {next(cells)}")
        player.step()
        yield client.milliseconds
        if player.page.kind != "finished":
            player.step()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    games = parser.parse_args().games
    set_up_django()
    seeds, early, late = long_games(), [], []
    list(searches(next(seeds)))  # Warms the caches, as any running server's are.
    for seed in islice(seeds, games):
        long_game, new_game = searches(seed), searches(seed, OTHER_FLEET)
        list(islice(long_game, LATE.start))
        for _search in EARLY:
            early.append(next(new_game))
            late.append(next(long_game))
    first, last = median(early), median(late)
    print(f"Median CPU: move 5 {first:.2f} ms, move 150 {last:.2f} ms, ratio {last / first:.2f}")


if __name__ == "__main__":
    main()
