"""What a search costs beside the least that any move could: python -m tests.benchmarks.request_cost

Plays whole games against Easy as htmx would. Each search is sent again, to a view that only loads
and saves the session, so both see the same machine, the same request and the same data. For the
same reason, the late moves of one game take turns with the early moves of another.
"""

import argparse
from itertools import count, islice
from random import Random
from statistics import median

from django.http import HttpResponse
from django.urls import get_resolver, path

from games.engine.actions import ConfirmFleet, Search
from games.engine.computer import Level, choose_cells
from games.engine.game import Game
from games.engine.notation import parse_cell, parse_fleet
from games.engine.rules import PRESETS, Seat
from tests.benchmarks.in_process import TimedClient, set_up_django
from tests.hosting.remote import FORM
from tests.web.fleets import STANDARD, start_against
from tests.web.player import Player

# The player's searches around moves 5 and 150, counting both sides'.
EARLY, LATE = range(5), range(72, 77)
# The same ships as the computer's, mirrored.
OTHER_FLEET = "F1-J1 G3-J3 H5-J5 H7-J7 I9-J9"
# The hidden fleet lies on the left, so searching from the right makes the game last.
WATER_FIRST = [f"{column}{row}" for column in "JIHGFEDCBA" for row in range(10, 0, -1)]


def load_and_save(request):
    request.session["requests"] = request.session.get("requests", 0) + 1
    return HttpResponse()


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
    """Yields each search's cost, and that of the bare request after it."""
    player = Player(htmx=True, client=TimedClient())
    start_against(player, STANDARD, "preset=standard&opponent=easy", own_fleet=own_fleet)
    player.edit_session(lambda session: session["game"].update(seed=seed))
    cells, client = iter(WATER_FIRST), player.client
    while player.page.kind != "finished":
        player.send(f"choose {next(cells)}")
        player.step()
        search, body = client.milliseconds, client.sent.body
        bare = client.post("/bare/", body, FORM, headers={"HX-Request": "true"})
        assert bare.status_code == 200
        yield search, client.milliseconds
        if player.page.kind != "finished":
            player.step()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    games = parser.parse_args().games
    set_up_django()
    get_resolver().url_patterns.insert(0, path("bare/", load_and_save))
    seeds, every, early, late = long_games(), [], [], []
    list(searches(next(seeds)))  # Warms the caches, as any running server's are.
    for seed in islice(seeds, games):
        long_game, new_game = searches(seed), searches(seed, OTHER_FLEET)
        every += islice(long_game, LATE.start)
        for _search in EARLY:
            early.append(next(new_game))
            late.append(next(long_game))
        every += [*late[-len(LATE) :], *long_game]
    print("Median CPU in ms  search    bare  ratio  samples")
    costs = {}
    for name, rows in {"every move": every, "move 5": early, "move 150": late}.items():
        costs[name], bare = map(median, zip(*rows, strict=True))
        print(f"{name:<16} {costs[name]:7.2f} {bare:7.2f} {costs[name] / bare:6.2f} {len(rows):8}")
    growth = costs["move 150"] / costs["move 5"]
    print(f"Move 150 costs {growth:.2f} times as much as move 5.")


if __name__ == "__main__":
    main()
