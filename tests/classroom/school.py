"""A teacher and their pupils, who know the class only by its pages."""

import csv
from io import StringIO
from urllib.parse import urlsplit

from tests.news.waiting import poll
from tests.web.player import REVEAL, Player, name_of

TINY = "size=5&fleet=2&turn=hit-again&quick=on"
SHIP = "A1-B1"


class School:
    def __init__(self, activity, *names, lesson=TINY, browser=lambda: Player(htmx=True)):
        self.browser, self.teacher, self.pupils = browser, browser(), {}
        self.teacher.open(f"/lesson/?activity={activity}&{lesson}")
        board = self.teacher.press("Open a class")
        self.board_url, self.code = board.url, board.text_of("#code")
        self.url = urlsplit(board.first("#link").attrs["value"]).path
        for name in names:
            self.join(name)

    def __getitem__(self, name):
        return self.pupils[name]

    def join(self, name, **fields):
        pupil = self.pupils[name] = self.browser()
        pupil.open(self.url)
        if pupil.page.first("[name=partner]") and "alone" not in fields:
            fields.setdefault("partner", f"{name}’s partner")
        pupil.press("Join class", name=name, **fields)
        return pupil

    def board(self):
        return self.teacher.open(self.board_url)

    def control(self, label, **fields):
        """Press a button of the board, and let every pupil's page ask for news."""
        self.board()
        page = self.teacher.press(label, **fields)
        self.catch_up()
        return page

    def catch_up(self):
        for pupil in self.pupils.values():
            if (pupil.page.outer or pupil.page).first("#poll"):
                poll(pupil)

    def about(self, name):
        self.board()
        return self.teacher.press(name)

    def watch(self, name):
        watching = (a for a in self.board().select(".watch") if name in a.attrs["aria-label"])
        return self.teacher.open(next(watching).attrs["href"])

    def games(self):
        """The names at each table."""
        cards = self.board().select(".table")
        return [[name.text() for name in card.css("p > :first-child")] for card in cards]

    def states(self):
        lines = self.board().select(".table p")
        return {p.css_first("a, i").text(): p.css_first("small").text().strip() for p in lines}

    def standings(self):
        self.board()
        rows = self.report().select("#standings li")
        return [" ".join(row.text().split()) for row in rows]

    def report(self):
        return self.teacher.other_tab().open(f"{self.board_url}report/")

    def personal_codes(self):
        slips = self.teacher.other_tab().open(f"{self.board_url}cards/").select(".slip")
        return {
            name_of(slip.css_first("h2")): name_of(slip.css_first(".personal")) for slip in slips
        }

    def come_back(self, name, **fields):
        """The pupil types their personal code on another device."""
        pupil = self.pupils[name] = self.browser()
        pupil.open(self.url)
        pupil.press("Go to my place", code=self.personal_codes()[name], **fields)
        return pupil

    def use(self, lesson):
        self.board()
        self.teacher.press("Change the lesson", "Make your own")
        self.teacher.open(f"{self.teacher.page.url}&{lesson}")
        return self.teacher.press("Use this lesson")

    def results(self, query="", delimiter=",", file="results"):
        text = self.teacher.client.get(f"{self.board_url}{file}.csv?{query}").content
        return list(csv.DictReader(StringIO(text.decode("utf-8-sig")), delimiter=delimiter))

    def deploy(self, *names, fleet=SHIP):
        for name in names:
            self[name].deploy(fleet)
        self.catch_up()

    def in_turn(self, one, other):
        """Whoever may search, and then the other."""
        return (one, other) if self[one].page.headline == "Your turn" else (other, one)

    def win(self, winner, loser):
        self.deploy(winner, loser)
        if self.in_turn(winner, loser)[0] == loser:
            self[loser].press("E5")
            self.catch_up()
        self[winner].press("A1", "B1")
        self.catch_up()

    def hide(self, fleet=SHIP):
        self.teacher.open(f"{self.board_url}fleet/")
        self.teacher.deploy(fleet)


def deploy_pair(pair, fleets=(SHIP, SHIP)):
    for fleet in fleets:
        pair.press(REVEAL)
        pair.deploy(fleet)
    return pair.press(REVEAL)
