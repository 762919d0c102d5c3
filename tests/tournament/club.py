"""An organiser and their players, who know the tournament only by its pages."""

import csv
from io import StringIO
from urllib.parse import urlsplit

from tests.news.waiting import poll
from tests.web.player import Player, name_of

TINY = "size=5&fleet=2&turn=hit-again"
SHIP = "A1-B1"
NAMES = ["Ana", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"]


class Club:
    def __init__(self, query="", *names, rules=TINY, browser=lambda: Player(htmx=True)):
        self.browser, self.organiser, self.players = browser, browser(), {}
        self.organiser.open(f"/tournament/?{rules}&title=Cup&{query}")
        wall = self.organiser.press("Create tournament")
        self.wall_url, self.code = wall.url, wall.text_of("#code")
        self.url = urlsplit(wall.first("#link").attrs["value"]).path
        for name in names:
            self.join(name)

    @classmethod
    def started(cls, query, size, **options):
        club = cls(query, *NAMES[:size], **options)
        club.start()
        return club

    def __getitem__(self, name):
        return self.players[name]

    def join(self, name, player=None):
        player = self.players[name] = player or self.browser()
        player.open(self.url)
        player.press("Join tournament", name=name)
        return player

    def start(self):
        self.organiser.open(self.wall_url)
        self.organiser.press("Start tournament")
        for player in self.players.values():
            player.open(self.url)

    def wall(self):
        return self.browser().open(self.wall_url)

    def manage(self, *presses, query="", **fields):
        self.organiser.open(f"{self.url}manage/?{query}")
        return self.organiser.press(*presses, **fields)

    def set_result(self, pair, winner, query=""):
        seat = pair.index(winner) + 1 if winner else 0
        return self.manage(" – ".join(pair), "Set result", query=query, winner=seat)

    def catch_up(self):
        for player in self.players.values():
            if (player.page.outer or player.page).first("#game #poll"):
                poll(player)

    def stage(self):
        return self.wall().text_of("#state")

    def games(self, selector=".table:not(.over)"):
        """The names in each game under way, the starter's first."""
        return [[name_of(name) for name in card.css("b")] for card in self.wall().select(selector)]

    def byes(self):
        return [game[0] for game in self.games(".table") if len(game) == 1]

    def points(self):
        return {row["Name"]: int(row["Points"]) for row in self.results()}

    def podium(self):
        return [name_of(name) for name in self.wall().select("#podium li b")]

    def results(self, query="", delimiter=","):
        text = self.organiser.client.get(f"{self.url}results.csv?{query}").content
        return list(csv.DictReader(StringIO(text.decode("utf-8-sig")), delimiter=delimiter))

    def go_to_game(self, name):
        if self[name].open(self.url).offers("Next game"):
            self[name].press("Next game")
        return self[name]

    def deploy(self, *names, fleet=SHIP):
        for name in names:
            self.go_to_game(name).deploy(fleet)
        self.catch_up()

    def search(self, name, *cells):
        for cell in cells:
            self[name].send(f"search {cell}")
        self.catch_up()

    def win(self, pair, winner=None):
        """Play a game out. Its starter wins, unless another winner is named."""
        self.deploy(*pair)
        if winner not in {None, pair[0]}:
            self.search(pair[0], "E5")
        self.search(winner or pair[0], "A1", "B1")

    def play_round(self):
        """The name that comes first in the alphabet wins each game."""
        for pair in (pairs := self.games()):
            self.win(pair, min(pair))
        return pairs

    def withdraw(self, name):
        self[name].open(f"{self.url}seat/")
        return self[name].press("Withdraw", "Withdraw")
