"""Two games that differ only in ships not yet found must look the same in every byte."""

import re
from itertools import product

import pytest
from django.core.cache import caches
from django.db import transaction

from games.engine.computer import Level
from games.hunt import daily
from games.hunt.models import HiddenFleet
from games.rounds.models import RoundGame
from games.tournament.models import Organiser
from tests.hunt.hunters import FLEET, hide, plant
from tests.puzzles import solving
from tests.tournament.club import Club
from tests.web.fleets import SHORT, TWINS, start_against
from tests.web.player import REVEAL, Player

SEARCHES = ["A1", "H8", "H1", "G2"]


def as_sent(player):
    """All that left the server, less the values that are random in any two sessions."""
    response = player.page.response
    headers = {k: v for k, v in response.items() if k not in {"Expires", "Date"}}
    html = re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", player.page.html)
    cookies = {name: len(cookie.value) for name, cookie in player.client.cookies.items()}
    return html, headers, cookies


@pytest.mark.parametrize("rules", ["identify=on", "turn=hit-again&shade=on"])
def test_pages_do_not_depend_on_the_computers_unfound_ships(player, rules):
    transcripts = []
    for fleet in TWINS:
        twin = Player(htmx=player.htmx)
        start_against(twin, fleet, f"preset=short&{rules}", own_fleet=SHORT)
        sent = [as_sent(twin)]
        for name in (press for cell in SEARCHES for press in (cell, "Search", "CPU turn")):
            if twin.page.find(name):
                twin.press(name)
                sent.append(as_sent(twin))
        twin.send("nonsense")
        sent.append(as_sent(twin))
        for url in ("/", "/play/", "/log/", "/restart/", "/nowhere/"):
            twin.open(url)
            sent.append(as_sent(twin))
        transcripts.append(sent)
    assert transcripts[0] == transcripts[1]
    assert "A1, hit" in transcripts[0][2][0]


def test_the_second_players_pages_do_not_depend_on_the_first_fleet(player):
    transcripts = []
    for fleet in TWINS:
        twin = Player(htmx=player.htmx)
        twin.start("preset=short&opponent=device&first=2")
        twin.deploy(fleet)
        sent = [as_sent(twin)]
        twin.press(REVEAL)
        sent.append(as_sent(twin))
        twin.deploy(SHORT)
        for name in (REVEAL, "Your fleet", "Search grid", "A1", "Search", "Next turn"):
            twin.press(name)
            sent.append(as_sent(twin))
        transcripts.append(sent)
    assert transcripts[0] == transcripts[1]


@pytest.mark.parametrize("level", Level)
def test_the_computers_moves_do_not_depend_on_unfound_ships(db, level):
    def computer_searches(own_fleet):
        twin = Player(htmx=True)
        start_against(twin, SHORT, f"preset=short&quick=on&opponent={level}", own_fleet=own_fleet)
        twin.press(*(f"H{row}" for row in range(1, 6)))
        return [line for line in twin.client.session["game"]["actions"] if "2 search" in line]

    searches = computer_searches("A1-D1 A3-C3 A5-B5")
    searched = {line.split()[-1] for line in searches}
    # Move one ship that those searches neither met nor would meet.
    ships = {"A1-D1": "A1 B1 C1 D1", "A3-C3": "A3 B3 C3", "A5-B5": "A5 B5"}
    old = next(ship for ship, cells in ships.items() if searched.isdisjoint(cells.split()))
    length = len(ships[old].split())
    runs = [[f"{'ABCDEFGH'[c + i]}{r}" for i in range(length)] for r in (7, 8) for c in range(5)]
    new = next(run for run in runs if searched.isdisjoint(run))
    assert computer_searches(SHORT.replace(old, f"{new[0]}-{new[-1]}")) == searches


@pytest.mark.parametrize("occasion", ["daily", "challenge"])
def test_a_hunts_pages_do_not_depend_on_unfound_ships(player, occasion):
    transcripts = []
    for fleet in (FLEET, "A1-A3 D2-E2"):
        twin, sea = Player(htmx=player.htmx), plant(fleet=fleet)
        url = hide(Player(), fleet) if occasion == "challenge" else daily.url_of(sea.day)
        # Par tells of the fleet, and is known once anybody has finished.
        HiddenFleet.objects.update(hard_runs=[9 if fleet == FLEET else 19] * 25)
        steps = [
            (twin.open, url),
            *((twin.press, name) for name in ("Start searching", "A1", "E5", "C3")),
            (twin.send, "nonsense"),
            *((twin.open, f"{url}{part}") for part in ("", "log/", "result/", "entries/")),
            *((twin.open, other) for other in ("/", "/daily/earlier/", "/history/")),
        ]
        sent = []
        for step, argument in steps:
            step(argument)
            html, headers, cookies = as_sent(twin)
            html = re.sub(r'name="ticket"\s+value="\S+"', "", html).replace(url, "")
            sent.append((html, headers, cookies.keys()))
        transcripts.append(sent)
        sea.delete()
    assert transcripts[0] == transcripts[1]
    assert "A1, hit" in transcripts[0][2][0]


def test_a_puzzles_pages_depend_only_on_its_clues(player):
    """No real puzzle has a twin, so these are planted, and played until they part."""
    transcripts = []
    for puzzle in solving.TWINS:
        twin, url = Player(htmx=player.htmx), solving.plant(puzzle)
        presses = ["Start searching", "Hint", "Hint", "E1", "A1", "C1", "Hint", "Hint", "F6", "A3"]
        steps = [
            (twin.open, url),
            *((twin.press, name) for name in (*presses, "A4", "F1", "F2", "A6", "Hint", "Hint")),
            *((twin.open, other) for other in (url, f"{url}log/", "/puzzles/", "/progress/")),
        ]
        sent = []
        for step, argument in steps:
            step(argument)
            html, headers, cookies = as_sent(twin)
            sent.append((html.replace(url, ""), headers, cookies.keys()))
        transcripts.append(sent)
    assert transcripts[0] == transcripts[1]
    assert "E1 had to be water" in transcripts[0][4][0]


def test_a_tournaments_watchers_and_organiser_learn_nothing_of_unfound_ships(db, clock):
    club = Club("", "Ana", "Ben", rules="preset=short")
    club.organiser, stranger = club["Ana"], Player()
    Organiser.objects.update(browser=club["Ana"].client.session.browser)
    club.start()
    transcripts, game = [], RoundGame.objects.get().pk
    pages = ["", "standings/", f"game/{game}/?odds=on", "results.csv", "log/", "seat/", "manage/"]
    pages += [f"manage/game/{game}/", f"review/{game}/"]
    for fleet in TWINS:
        with transaction.atomic():
            club.deploy("Ana", fleet=SHORT)
            club.deploy("Ben", fleet=fleet)
            for cell, name in product(SEARCHES[:2], club.games()[0]):
                club.search(name, cell)
            for store in caches.all():
                store.clear()
            sent = []
            for reader, page in product((club["Ana"], stranger), pages):
                reader.open(club.url + page)
                sent.append(as_sent(reader)[:2])
            transcripts.append(sent)
            transaction.set_rollback(True)
    assert transcripts[0] == transcripts[1]
    assert "A1, hit" in transcripts[0][len(pages) + 2][0]


def test_a_failing_view_shows_no_fleet(visitor, monkeypatch):
    start_against(visitor, SHORT)
    monkeypatch.setattr("games.play.views.screen_for", None)
    visitor.client.raise_request_exception = False
    page = visitor.reload()
    assert (page.response.status_code, page.headline) == (500, "Something went wrong")
    assert "A1" not in page.html
