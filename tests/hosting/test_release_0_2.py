"""A data folder that release 0.2 left still opens, through the migrations, and plays to the end.

`fleetsearch.sql` is a dump of its database. `seen.json` has each browser's session and, for each
scene, the facts that the release showed on a series of visits, and the games under way, with the
cells of any fleet that was already hidden from their player. Change nothing in that folder.

| Scene | Holds |
|---|---|
| Pairs, matches and hunt, each running and paused | A class in round 2, with a bell. Round 1 has a
  game decided by the bell and a review that a pupil opened. Round 2 has a queued cell, a game that
  nobody has looked at and, but for a hunt, an earlier pause, a pupil who plays the computer and one
  who is placing against the timer. Among them are removed pupils, a game that does not count,
  typed coordinates with mistakes, fleets that the teacher hid, and one that is half hidden |
| Between rounds | A class after the bell, with a closed door and a teacher's second device |
| Local games | In mid-search, behind the privacy screen, and paused in a timed setup, with a
  record, a history, Quick search and Sound |
| Matches | An invitation; matches in setup, in battle, ranked, by Play someone, finished and void;
  nicknames, a hidden name and a rematch offer; accounts, an admin, and a deleted account's match |
| Daily seas | Guests' and accounts' hunts: today's, yesterday's and practice, finished or not |
| Challenges | A guest's and an account's, with hunters who have finished or not, and a draft |
"""

import json
from pathlib import Path

import pytest
import time_machine
from django.conf import settings as site_settings
from django.test import override_settings

from fleetsearch.housekeeping import sweep
from games.hunt.models import Hunt
from games.review.models import FinishedGame
from tests.hosting.facts import facts, marks, results, rows
from tests.hosting.playing_on import play_out, ships_shown
from tests.hosting.releases import OnPostgreSQL, OnSQLite, connected_to, unpack
from tests.hosting.remote import remote_player
from tests.web.player import REVEAL, Player

pytestmark = pytest.mark.slow

RELEASE = Path(__file__).parents[1] / "fixtures" / "release-0.2"
SEEN = json.loads((RELEASE / "seen.json").read_text(encoding="utf-8"))
SCENES, LINKS = SEEN["scenes"], SEEN["links"]
SECRET_KEY = (RELEASE / "secret_key").read_text(encoding="utf-8").strip()
ACTIVITIES = ("pairs", "matches", "hunt")
CLASSES = [f"{activity} {state}" for activity in ACTIVITIES for state in ("running", "paused")]
PASSWORD = "eight bells at noon"
HALF_PLACED = ["E1", "E2", "E3"]
HOUR = 3600


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def migrated(request, tmp_path_factory, django_db_blocker):
    path = unpack(RELEASE, tmp_path_factory.mktemp("release"))
    cluster = request.getfixturevalue("cluster") if request.param == "postgresql" else None
    # A migration may read the sessions, which the key signs, and may ask the time.
    with (
        override_settings(SECRET_KEY=SECRET_KEY),
        time_machine.travel(SEEN["time"], tick=False),
        django_db_blocker.unblock(),
    ):
        return OnPostgreSQL(path, cluster) if cluster else OnSQLite(path)


@pytest.fixture
def then(migrated, tmp_path, settings, django_db_blocker):
    """The clock of a fresh copy of the folder, standing at the moment when it was left."""
    settings.SECRET_KEY, settings.TIME_ZONE = SECRET_KEY, "UTC"
    with (
        django_db_blocker.unblock(),
        connected_to(migrated.copy(tmp_path)),
        time_machine.travel(SEEN["time"], tick=False) as clock,
    ):
        sweep()
        yield clock


def returning(browser, address):
    player = Player(htmx=True)
    if session := SEEN["sessions"][browser]:
        player.client.cookies[site_settings.SESSION_COOKIE_NAME] = session
    player.open(address)
    return player


def game_of(scene, browser):
    return next(game for game in SCENES[scene]["games"] if game["browser"] == browser)


def player_in(scene, browser):
    return returning(browser, game_of(scene, browser)["address"])


def teacher_of(scene):
    return returning(SCENES[scene]["teacher"], SCENES[scene]["board"])


def finish(scene):
    """Play all the scene's games to their ends, and return the players by browser."""
    games = SCENES[scene]["games"]
    players = {game["browser"]: returning(game["browser"], game["address"]) for game in games}
    play_out({players[game["browser"]]: game["ships"].split(" | ") for game in games})
    for game in games:
        if game["ships"]:
            shown = ships_shown(players[game["browser"]].page)
            assert " | ".join(shown) == game["ships"], game["browser"]
    return players


def let_pass(clock, seconds, player):
    """Twice over, as the first stretch is an outage: the server's last heartbeat was before it."""
    for _stretch in range(2):
        clock.shift(seconds)
        player.reload()
    return player.page


def as_the_release_told(found, seen):
    """It listed only the leaders, had fewer columns, and called unreadable text off the sea."""
    if "lists" in seen:
        # The totals of mistakes that followed the leaders are in the results too.
        leaders = [line for line in seen["lists"] if line[0].isdigit()]
        found["lists"] = found["lists"][: len(leaders)] + seen["lists"][len(leaders) :]
    for name, row in found.get("results", {}).items():
        if "Unreadable" in row:
            row["Not on the sea"] = str(int(row["Not on the sea"]) + int(row["Unreadable"]))
        found["results"][name] = {heading: row[heading] for heading in seen["results"][name]}
    if "tables" in found:
        found["tables"] = [row.replace("Unreadable", "Not on the sea") for row in found["tables"]]
    return found


def first_round(row):
    return {heading: value for heading, value in row.items() if heading.startswith("Round 1")}


@pytest.mark.parametrize("scene", SCENES)
def test_each_browser_sees_what_it_saw(then, scene):
    for visit in SCENES[scene]["visits"]:
        player = returning(visit["browser"], visit["address"])
        player.press(*visit["presses"])
        where = (visit["browser"], visit["address"], *visit["presses"])
        seen = visit["facts"]
        assert as_the_release_told(facts(player, SEEN["names"]), seen) == seen, where


def test_a_class_goes_on_the_day_that_its_pupils_were_told_and_has_a_report(then):
    teacher = teacher_of("hunt running")
    assert rows(teacher.other_tab().press("Report"), "#whole .lessons")[-1].endswith("15 / 16 | 94")
    assert len(teacher.other_tab().press("Pupils and cards", "Cards to print").select(".slip")) == 4
    then.shift(29 * 24 * HOUR)
    assert teacher.reload().text_of("#code")
    then.shift(24 * HOUR)
    assert teacher.reload().headline == "There is no such class"


@pytest.mark.parametrize("scene", CLASSES)
def test_a_round_is_played_to_the_end_and_the_next_begins(then, scene):
    teacher = teacher_of(scene)
    before = results(teacher)
    if "paused" in scene:
        teacher.press("Resume")
    pupils = finish(scene).values()
    assert teacher.reload().headline == "Round 2: results"
    after = results(teacher)
    assert after.keys() == before.keys()
    for name, row in after.items():
        assert first_round(row) == first_round(before[name])
        assert row["Round 2: Result"] in {"Won", "Lost", "Finished"}
        assert (row["Round 2: Hits"] == "5") == (row["Round 2: Result"] != "Lost")
    for pupil in pupils:
        assert pupil.other_tab().press("Review game").headline == "Review game"
    assert teacher.press("Start round").headline == "Round 3"
    assert {pupil.reload().kind for pupil in pupils} <= {"privacy", "placing", "searching"}


@pytest.mark.parametrize("activity", ACTIVITIES)
def test_the_bell_rings(then, activity):
    teacher = teacher_of(f"{activity} running")
    before = results(teacher)
    assert let_pass(then, 561, teacher).headline == "Round 2: results"
    for name, row in results(teacher).items():
        assert row["Round 2: Result"] != "Playing"
        assert row["Round 2: Hits"] == before[name]["Round 2: Hits"]


@pytest.mark.parametrize("scene", ["matches running", "matches"])
def test_a_setup_timer_runs_out_and_keeps_the_ship_that_was_placed(then, scene):
    player = player_in(scene, SCENES[scene]["placing"])
    assert let_pass(then, 71, player).kind == "searching"
    assert player.page.cells_that_are("ship 1", "fleet") == HALF_PLACED


def test_an_upgrade_that_takes_an_hour_costs_no_clock_any_time(then):
    then.shift(HOUR)
    assert returning("Ada", LINKS["ranked"]).page.text_of("[role=timer]") == "75 s"
    running = [teacher_of(f"{activity} running").page for activity in ACTIVITIES]
    assert [page.text_of("[role=timer]") for page in running] == ["9:10", "9:10", "9:20"]
    boards = [teacher_of(f"{activity} paused").press("Resume") for activity in ACTIVITIES]
    assert [page.text_of("[role=timer]") for page in boards] == ["9:20", "9:20", "9:30"]
    placing = [
        player_in("matches paused", SCENES["matches paused"]["placing"]).page,
        player_in("pairs paused", "Cy, pairs paused").press(REVEAL),
        player_in("local games", "paused in a timed setup").press("Resume"),
    ]
    assert [page.text_of("[role=timer]") for page in placing] == ["60 s", "60 s", "65 s"]


def test_the_fleet_that_a_teacher_hid_is_the_next_one_hunted(then):
    teacher_of("hunt running").press("End round", "Start round")
    pupil = player_in("hunt running", "Ana, hunt running")
    ships = ["(2, 2)", "(2, 1)", "(2, 0)", "(−1, −2)", "(0, −2)"]
    play_out({pupil: ships})
    assert pupil.page.headline == "Found in 5 searches"


def test_a_teacher_finishes_hiding_a_fleet(then):
    teacher = teacher_of("hunt paused")
    teacher.press("Resume", "End round", "Place a hunt’s fleet yourself")
    teacher.place("A1-B1")
    teacher.press("Confirm fleet", "Start round")
    pupil = player_in("hunt paused", "Ana, hunt paused")
    play_out({pupil: [*HALF_PLACED, "A1", "B1"]})
    assert pupil.page.headline == "Found in 5 searches"


def test_a_class_opens_by_its_private_link_and_is_joined_by_its_code(then):
    teacher, pupil = Player(), Player()
    teacher.open(LINKS["private link"])
    assert teacher.press("Open the board", "Open the door").headline == "Round 1: results"
    pupil.open("/join/")
    pupil.press("Join", code=teacher.page.text_of("#code"))
    pupil.press("Join class", name="Vera")
    teacher.reload()
    assert results(teacher).keys() == {"Ana", "Ben", "Cy", "Vera"}


def test_local_games_are_finished_and_join_the_record_and_the_history(then):
    players = finish("local games")
    counts = {
        name: len(one.open("/history/").select(".entries li")) for name, one in players.items()
    }
    assert counts == {
        "against the computer": 2,
        "with a queued cell": 1,
        "on one device": 2,
        "paused in a timed setup": 1,
    }
    level, won, lost, *_ = rows(players["against the computer"].open("/"), ".record")[0].split(
        " | "
    )
    assert (level, int(won) + int(lost)) == ("Easy", 2)


def test_matches_are_finished_and_the_ranked_one_moves_the_ratings(then):
    players = finish("matches")
    assert sum(player.page.headline == "You win" for player in players.values()) == len(players) / 2
    ratings = {"Ada": "1231", "Bo": "1169"}
    if players["Bo"].page.headline == "You win":
        ratings = {"Ada": "1199", "Bo": "1201"}
    table = (row.split(" | ") for row in rows(Player().open("/leaderboard/"), ".figures"))
    assert {row[1]: row[2] for row in table} == ratings | {"Cleo": "1216"}
    for player in players.values():
        assert player.press("Review game").headline == "Review game"


def test_an_invitation_is_taken_up_by_its_code(then):
    guest, host = Player(), returning("host of an open invitation", LINKS["invitation"])
    guest.open("/join/")
    guest.press("Join", code=LINKS["code"])
    assert guest.press("Join game").text_of("#note") == "10 minutes a turn."
    play_out({host: (), guest: ()})
    assert "Ines" in guest.page.text_of("#presence")


def test_a_rematch_offer_is_taken_up_and_the_hidden_name_stays_hidden(then):
    page = returning("host of a rematch offer", LINKS["rematch offer"]).press("Rematch")
    assert page.headline == "Place your fleet"
    assert "Pia" not in page.html


def test_daily_hunts_are_finished_and_count_for_their_own_days(then):
    hunters = finish("Daily seas")
    assert {
        name: (one.page.headline, one.page.text_of("#hint")) for name, one in hunters.items()
    } == {
        "Ada's phone": ("Found in 13 searches", "Streak: 2 days · Place 1 of 3"),
        "Ada": ("Found in 13 searches", "Practice"),
        "guest in mid-hunt": ("Found in 14 searches", "Streak: 1 day · Place 3 of 4"),
        "guest with yesterday's hunt": ("Found in 10 searches", "Streak: 1 day · Place 1 of 3"),
    }


def test_a_stored_review_of_a_daily_sea_learns_its_day(then):
    hunts = Hunt.objects.filter(is_finished=True, target__dailysea__isnull=False)
    days = set(hunts.values_list("review_key", "target__dailysea__day"))
    dated = set(FinishedGame.objects.filter(opponent="daily").values_list("key", "day"))
    assert dated
    assert dated <= days


def test_todays_review_opens_to_others_only_after_midnight(then):
    stranger = Player()
    assert not stranger.open(LINKS["today's review"]).select(".sea")
    then.shift(12 * HOUR)
    assert stranger.reload().select(".sea")


def test_challenges_are_finished_and_take_a_new_hunter(then):
    finish("challenges")
    link, hunter = LINKS["guest's challenge"], Player()
    hunter.open(link)
    hunter.press("Start searching", nickname="Vera")
    hunter.press("A1", "B1", "C1", "A3", "A4")
    entries = rows(returning("guest with a challenge", link).page, "#entries")[1:]
    searches = {entry.split()[0]: entry.split()[2] for entry in entries}
    assert searches == {"Vera": "5", "Tess": "6", "Uma": "6", "Cleo": "7"}


def test_a_half_hidden_fleet_becomes_a_challenge(then):
    maker = returning("half way through hiding", "/challenges/new/")
    maker.place("A1-B1")
    assert maker.press("Confirm fleet").headline == "Your fleet is hidden"
    assert maker.page.cells_that_are("ship", "fleet") == ["A1", "B1", *HALF_PLACED]


def test_a_password_still_signs_in(then, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    player = Player()
    player.open("/account/sign-in/")
    player.press("Sign in", username="bo", password=PASSWORD)
    fleet = marks(returning("Bo", LINKS["ranked"]).page, "fleet")
    assert marks(player.open(LINKS["ranked"]), "fleet") == fleet != ""


def test_the_admin_is_still_signed_in_and_every_list_opens(then):
    boss = returning("Boss", "/admin/")
    lists = [link.attrs["href"] for link in boss.page.select("#content-main th a")]
    pages = [boss.open(address) for address in lists]
    assert {page.response.status_code for page in pages} == {200}
    assert any("Cleo" in page.text_of("#result_list") for page in pages)


def test_a_server_starts_on_the_folder_and_reads_the_same_cookie(site):
    site.data_dir.mkdir()
    unpack(RELEASE, site.data_dir)
    with site.serve() as server:
        assert "1216" in remote_player(server).open("/players/Ada/").html
        (newcomer := remote_player(server)).start()
        assert SEEN["cookie"] in newcomer.client.cookies
    assert site.command("migrate", "--check").returncode == 0
