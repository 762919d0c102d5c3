"""A data folder that release 0.1 left still opens, through the migrations, and plays on.

`fleetsearch.sql` is a dump of its database. `seen.json` has each browser's cookie, and what that
release showed it. Add a folder for a later release; change nothing in this one.
"""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import ANY

import pytest
import time_machine
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connections
from django.db.utils import ConnectionHandler

from fleetsearch.housekeeping import sweep
from games.online.models import Match
from games.online.models import Player as Account
from games.people.owners import Owner
from games.review import history
from tests.hosting.remote import remote_player
from tests.online.people import PASSWORD, log_in
from tests.review.reading import figures, finished_page
from tests.web.fleets import SHORT_CELLS, sink
from tests.web.player import REVEAL, Player

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASE = FIXTURES / "release-0.1"
SEEN = json.loads((RELEASE / "seen.json").read_text(encoding="utf-8"))
BROWSERS = SEEN["browsers"]


def unpack(folder):
    shutil.copy(RELEASE / "secret_key", folder)
    with closing(sqlite3.connect(folder / "fleetsearch.sqlite3")) as database:
        database.execute("PRAGMA synchronous=OFF")
        database.executescript((RELEASE / "fleetsearch.sql").read_text(encoding="utf-8"))
    return folder / "fleetsearch.sqlite3"


@contextmanager
def in_place_of_the_test_database(path, django_db_blocker):
    usual = connections["default"]
    options = {"init_command": "PRAGMA synchronous=OFF"}
    old = {"ENGINE": "django.db.backends.sqlite3", "NAME": path, "OPTIONS": options}
    connections["default"] = ConnectionHandler({"default": old})["default"]
    try:
        with django_db_blocker.unblock(), closing(connections["default"]):
            yield
    finally:
        connections["default"] = usual
        ContentType.objects.clear_cache()


@pytest.fixture(scope="module")
def migrated(tmp_path_factory, django_db_blocker):
    path = unpack(tmp_path_factory.mktemp("release"))
    with in_place_of_the_test_database(path, django_db_blocker):
        call_command("migrate", verbosity=0)
    return path


@pytest.fixture
def then(migrated, tmp_path, settings, django_db_blocker):
    """A fresh copy of the folder at the moment it was left, so that nothing in it has expired."""
    settings.SECRET_KEY = (RELEASE / "secret_key").read_text(encoding="utf-8").strip()
    with (
        in_place_of_the_test_database(shutil.copy(migrated, tmp_path), django_db_blocker),
        time_machine.travel(SEEN["time"], tick=False) as clock,
    ):
        sweep()
        yield clock


def returning(name):
    player = Player(htmx=True)
    player.client.cookies["sessionid"] = BROWSERS[name]["session"]
    player.open(BROWSERS[name]["address"])
    return player


def marks(page, side):
    cells = page.cells(side).items()
    return " | ".join(f"{cell}, {now}" for cell, now in cells if now not in {"unknown", "empty"})


def moves_in(text):
    return [line.partition("#")[0].split() for line in text.splitlines() if line[:1].isdigit()]


@pytest.mark.parametrize("name", BROWSERS)
def test_each_browser_sees_what_it_saw(then, name):
    seen = BROWSERS[name]
    page = returning(name).press(*seen["presses"])
    assert page.headline == seen["headline"]
    assert (marks(page, "search"), marks(page, "fleet")) == (seen["search"], seen["fleet"])


def test_a_preview_is_placed(then):
    page = returning("placing with a preview").press("Place a ship")
    assert page.cells_that_are("ship 2", "fleet") == ["C4", "C5", "C6"]


def test_the_setup_timer_runs_on(then):
    player = returning("timed placing")
    then.shift(80)
    assert player.reload().offers("Confirm fleet")
    then.shift(11)
    assert player.reload().headline == "Your turn"
    assert marks(player.page, "fleet") == BROWSERS["timed placing"]["fleet"]


def test_a_shared_device_goes_on_behind_its_privacy_screen(then):
    player = returning("privacy screen")
    assert not player.page.select(".sea")
    assert player.press(REVEAL, "Your fleet").cells("fleet")["H1"] == "ship 2, hit"
    assert player.press("Search grid", "A1", "Search").cells_that_are("hit") == ["A1"]


@pytest.mark.parametrize(
    ("name", "presses", "searches"),
    [
        ("paused", ["Resume", "H8", "Search", "CPU turn"], 2),
        ("queued salvo", ["H8", "Search", "CPU turn"], 3),
        ("awaiting the CPU turn", ["CPU turn"], 1),
    ],
)
def test_the_computer_answers(then, name, presses, searches):
    page = returning(name).press(*presses)
    assert page.headline == "Your turn"
    assert 64 - len(page.cells_that_are("unknown")) == searches
    untouched = {"empty", "ship 1", "ship 2", "ship 3"}
    assert sum(state not in untouched for state in page.cells("fleet").values()) == searches


def test_a_lesson_is_played_to_the_end_and_reviewed_in_its_words(then):
    player = returning("lesson with words")
    player.play_to_the_end()
    assert player.press("Review game").cells()["私たち vivir"]


def test_a_hint_still_shows_and_marks_the_game(then):
    player = returning("with a hint")
    assert player.page.select(".search .heat")
    assert player.page.find("Quick search").attrs["aria-pressed"] == "true"
    player.play_to_the_end()
    assert "With hints" in player.open("/history/").text_of(".entries")


def test_the_record_and_the_history_are_kept_and_a_game_is_graded_again(then):
    player, seen = returning("finished"), BROWSERS["finished"]
    assert player.open("/").text_of(".record tr + tr").replace(" ", "") == seen["record"]
    assert player.open("/history/").select(f"a[href^='{seen['review']}']")
    assert player.open(seen["review"]).select("progress")
    summary = figures(finished_page(player.client, f"{seen['review']}summary/"))
    assert summary["Accuracy"] != seen["summary"]["Accuracy"]
    assert summary | {"Accuracy": ANY} == seen["summary"]
    player.open("/play/")
    assert len(player.press("Play again").cells("fleet")) == 25


def test_an_invitation_is_joined_by_its_code(then):
    guest = Player()
    guest.open("/join/")
    guest.press("Join", code=SEEN["code"])
    assert guest.press("Join game").headline == "Place your fleet"
    assert returning("host of an open invitation").page.headline == "Place your fleet"


def test_a_match_goes_on_from_placing(then):
    guest = returning("guest of a match placing")
    guest.press("Place a ship")
    guest.place("D4-D5")
    guest.press("Confirm fleet")
    assert returning("host of a match placing").press("H2", "Search").cells()["H2"] == "hit"


def test_a_match_under_way_is_won(then):
    guest = returning("guest of a match under way")
    assert guest.press("Search").text_of("#seconds, #pace") == "10:00 10 minutes a turn"
    assert sink(guest, SHORT_CELLS[2:]).headline == "You win"
    assert returning("host of a match under way").page.headline == "Ben wins"


def test_a_finished_match_is_reviewed_and_its_rematch_taken_up(then):
    host = returning("host of a finished match")
    assert len(host.other_tab().press("Review game").cells()) == 64
    assert host.press("Rematch").headline == "Place your fleet"


def test_ratings_are_kept_and_a_ranked_match_moves_them(then):
    dee = returning("guest of a ranked match under way")
    assert "1184 (-16)" in dee.press("Resign", "Resign").text_of("#standing")
    rows = (row.css("th, td") for row in Player().open("/leaderboard/").select("tr + tr"))
    ratings = {row[1].text(strip=True): row[2].text(strip=True) for row in rows}
    assert ratings == {"Ada": "1216", "Cy": "1216", "Bo": "1184", "Dee": "1184"}
    assert "1184 (-16)" in Player().open("/players/Bo/").text_of("tr + tr")


def test_what_the_release_let_in_is_kept_and_what_it_left_stale_is_mended(
    tmp_path, django_db_blocker
):
    with in_place_of_the_test_database(unpack(tmp_path), django_db_blocker):
        with connections["default"].cursor() as cursor:
            # Renamed in the admin, which changed no match, to what looks like another name.
            twin = "UPDATE online_player SET username = %s, name_key = %s WHERE username = 'Bo'"
            cursor.execute(twin, ["Ada\ufe0f", "ada\ufe0f"])
        call_command("migrate", verbosity=0)
        ada, twin = map(Account.objects.get_by_natural_key, ["ADA", "Ada 2"])
        assert [(one.rating, one.opponents) for one in (ada, twin)] == [(1216, 1), (1184, 1)]
        twin.full_clean()
        twin.save()
        assert twin.sides.get().name == twin.username
        for account in (ada, twin):
            [finished] = history.games_of(Owner(player_id=account.pk))
            assert finished.names == ("Ada", twin.username)
        assert all(match.state.clock for match in Match.objects.filter(status="playing"))


def test_a_password_still_signs_in(then, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    player = Player()
    player.open("/account/sign-in/")
    player.press("Sign in", username="Cy", password=PASSWORD)
    match = BROWSERS["host of a ranked match under way"]
    assert player.open(match["address"]).headline == match["headline"]


def test_an_accounts_finished_match_moves_to_its_history(then):
    log_in((phone := Player()).client, Account.objects.get(username="Bo"))
    [link] = phone.open("/history/").select(".entries a")
    assert link.text() == "Ada against Bo · Online"


def test_an_uploaded_game_is_kept_and_its_file_opens_again(then):
    text, player = (FIXTURES / "game-v1.txt").read_text(encoding="utf-8"), Player()
    token = player.open("/open/").first("[name=csrfmiddlewaretoken]").attrs["value"]
    assert "Zoë" in player.open(SEEN["upload"]).html
    opened = player.client.post("/open/", {"csrfmiddlewaretoken": token, "text": text})
    for address in (SEEN["upload"], opened["Location"]):
        assert moves_in(player.client.get(f"{address}game.txt").content.decode()) == moves_in(text)


@pytest.mark.slow
def test_a_server_starts_on_the_folder_as_it_is(site):
    site.data_dir.mkdir()
    unpack(site.data_dir)
    with site.serve() as server:
        assert "1216" in remote_player(server).open("/players/Ada/").html
    assert site.command("migrate", "--check").returncode == 0
