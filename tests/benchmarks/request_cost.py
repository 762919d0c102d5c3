"""What a search costs beside the least that any move could: python -m tests.benchmarks.request_cost

Plays whole games against Easy as htmx would. Each search is followed by a request to a view that
only loads and saves the same session, so both see the same machine and the same data.
"""

import argparse
from collections import defaultdict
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

EARLY, LATE = 5, 150
# Moves this near to the one named count as that move, to give the median enough samples.
NEAR = 4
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
        for cell in WATER_FIRST[: (LATE + NEAR) // 2]:
            game = game.play(Search(Seat.ONE, (parse_cell(cell),)))
            rng = Random(f"{seed} computer {len(game.actions)}")
            cells = choose_cells(Level.EASY, game.chart_of(Seat.TWO), 1, rng, ())
            game = game.play(Search(Seat.TWO, cells))
            if game.outcome:
                break
        else:
            yield seed


def play_one_game(seed):
    """Yields each search's move number, counting both sides, its cost and the floor's."""
    player = Player(htmx=True, client=TimedClient())
    start_against(player, STANDARD, "preset=standard&opponent=easy", own_fleet=STANDARD)
    player.edit_session(lambda session: session["game"].update(seed=seed))
    cells, move = iter(WATER_FIRST), 1
    while player.page.kind != "finished":
        player.send(f"choose {next(cells)}")
        player.step()
        search = player.client.milliseconds
        token = f"csrfmiddlewaretoken={player.client.cookies['csrftoken'].value}"
        assert player.client.post("/floor/", token, FORM).status_code == 200
        yield move, search, player.client.milliseconds
        if player.page.kind != "finished":
            player.step()
        move += 2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4)
    games = parser.parse_args().games
    set_up_django()
    get_resolver().url_patterns.insert(0, path("floor/", load_and_save))
    seeds, costs = long_games(), defaultdict(list)
    list(play_one_game(next(seeds)))  # Warms the caches, as any running server's are.
    for seed in islice(seeds, games):
        for move, *pair in play_one_game(seed):
            costs["every move"].append(pair)
            for named in (EARLY, LATE):
                if abs(move - named) <= NEAR:
                    costs[f"move {named}"].append(pair)
    searches = {}
    print("Median CPU in ms   search  load and save  ratio  samples")
    for name, pairs in costs.items():
        searches[name], floor = map(median, zip(*pairs, strict=True))
        ratio = searches[name] / floor
        print(f"{name:<16} {searches[name]:8.2f} {floor:14.2f} {ratio:6.2f} {len(pairs):8}")
    growth = searches[f"move {LATE}"] / searches[f"move {EARLY}"]
    print(f"Move {LATE} costs {growth:.2f} times as much as move {EARLY}.")


if __name__ == "__main__":
    main()
