"""What a search costs beside the least that any move could: python -m tests.benchmarks.request_cost

Plays whole games against Easy as htmx would. Each search is followed by a request to a view that
only loads and saves the same session, by turns with Django's own store and with the project's, so
all see the same machine and the same data. For the same reason, the late moves of one game take
turns with the early moves of another.
"""

import argparse
from itertools import count, cycle, islice
from random import Random
from statistics import median

from django.contrib.sessions.backends import db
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
STORES = ["django", "project"]
# The same ships as the computer's, mirrored.
OTHER_FLEET = "F1-J1 G3-J3 H5-J5 H7-J7 I9-J9"
# The hidden fleet lies on the left, so searching from the right makes the game last.
WATER_FIRST = [f"{column}{row}" for column in "JIHGFEDCBA" for row in range(10, 0, -1)]


def load_and_save(request, store):
    if store == "django":
        request.session = db.SessionStore(request.session.session_key)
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
    """Yields each search's cost, and the store and the cost of the bare request after it."""
    player = Player(htmx=True, client=TimedClient())
    start_against(player, STANDARD, "preset=standard&opponent=easy", own_fleet=own_fleet)
    player.edit_session(lambda session: session["game"].update(seed=seed))
    cells, stores = iter(WATER_FIRST), cycle(STORES)
    while player.page.kind != "finished":
        player.send(f"choose {next(cells)}")
        player.step()
        search, store = player.client.milliseconds, next(stores)
        token = f"csrfmiddlewaretoken={player.client.cookies['csrftoken'].value}"
        assert player.client.post(f"/floor/{store}/", token, FORM).status_code == 200
        yield search, store, player.client.milliseconds
        if player.page.kind != "finished":
            player.step()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    games = parser.parse_args().games
    set_up_django()
    get_resolver().url_patterns.insert(0, path("floor/<store>/", load_and_save))
    seeds, every, early, late = long_games(), [], [], []
    list(searches(next(seeds)))  # Warms the caches, as any running server's are.
    for seed in islice(seeds, games):
        long_game, new_game = searches(seed), searches(seed, OTHER_FLEET)
        every += islice(long_game, LATE.start)
        for _search in EARLY:
            early.append(next(new_game))
            late.append(next(long_game))
        every += [*late[-len(LATE) :], *long_game]
    print("Median CPU in ms  search  Django's store  ratio  project's store  ratio  samples")
    costs = {}
    for name, rows in {"every move": every, "move 5": early, "move 150": late}.items():
        costs[name] = search = median(row[0] for row in rows)
        floors = (median(cost for _search, used, cost in rows if used == one) for one in STORES)
        columns = (f"{floor:15.2f} {search / floor:6.2f}" for floor in floors)
        print(f"{name:<16} {search:7.2f}", *columns, f"{len(rows):9}")
    growth = costs["move 150"] / costs["move 5"]
    print(f"Move 150 costs {growth:.2f} times as much as move 5.")


if __name__ == "__main__":
    main()
