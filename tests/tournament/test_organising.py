"""What an organiser and the host can change, and what the wall and the results file show."""

import re

import pytest
from django.test import Client

from games.online.models import Player as Account
from games.review.models import FinishedGame
from games.rounds.models import Contest, RoundGame
from games.tournament.models import Entry, Tournament
from tests.news.waiting import poll
from tests.online.people import log_in
from tests.tournament.club import Club
from tests.web.player import Player


def test_only_the_organiser_manages():
    club = Club.started("", 2)
    game, entry = RoundGame.objects.get().pk, Entry.objects.first().pk
    ana = Client()
    ana.cookies = club["Ana"].client.cookies
    pages = ["", "end/", "delete/", f"game/{game}/", f"player/{entry}/"]
    for url in ("standings/start/", *(f"manage/{page}" for page in pages)):
        assert ana.post(club.url + url, {"winner": 1, "remove": "on"}).status_code == 403
    other = Club.started("", 2)
    for page in pages[3:]:
        assert other.organiser.open(f"{other.url}manage/{page}").headline == "Manage"


def test_renaming_and_removing_show_everywhere_at_once():
    club = Club.started("format=all-play-all", 2)
    club.deploy("Ana")
    assert club.manage("Ben", "Rename", name="ana").notice
    club.manage("Ben", "Rename", name="<b>Bo")
    club.manage("Save title", title="Plate")
    club.catch_up()
    assert club["Ana"].page.headline == "<b>Bo is placing"
    assert (club.wall().headline, sorted(club.games()[0])) == ("Plate", ["<b>Bo", "Ana"])
    club.manage("<b>Bo", "Remove from the tournament")
    club.catch_up()
    assert club.podium() == ["Ana", "Player 2"]
    assert "removed you" in club["Ben"].page.text_of("#hint")


def test_erasing_the_champions_name_leaves_the_podium_as_it_was():
    club = Club.started("rounds=1", 2)
    club.set_result(*club.games(), "Ana")
    club.manage("Ana", "Erase the name")
    assert club.podium() == ["Player 1", "Ben"]


def test_a_result_can_be_set_and_corrected_even_after_the_end():
    club = Club.started("rounds=1", 4)
    played, stuck = club.games()
    club.win(played)
    club.deploy(*stuck)
    club.set_result(stuck, None)
    club.catch_up()
    assert {club[name].page.headline for name in stuck} == {"Nobody wins"}
    assert club.podium()[0] == played[0]
    club.set_result(played, played[1])
    club.catch_up()
    assert club.podium()[0] == played[1]
    assert (club[played[1]].page.headline, club[played[0]].page.text_of("#hint")) == (
        "You win",
        "The organiser has decided this game.",
    )


def test_a_correction_in_a_knockout_begins_the_next_game_anew_until_that_is_over(clock):
    club = Club.started("format=knockout", 4)
    wrong, right = club.games()
    club.win(wrong)
    club.win(right)
    clock.now += 20
    club.deploy(wrong[0], right[0])
    assert "begins anew" in club.manage(" – ".join(wrong), query="round=1").notice
    assert club.set_result(wrong, None, "round=1").first("[role=alert]")
    club.set_result(wrong, wrong[1], "round=1")
    club.catch_up()
    [final] = club.games()
    assert set(final) == {wrong[1], right[0]}
    assert club[right[0]].page.kind == "placing"
    assert "decided their last game" in club[right[0]].page.text_of("#hint")
    assert "corrected a result. You have no more games" in club[wrong[0]].page.text_of("#hint")
    club.manage(" – ".join(wrong), query="round=1")
    club.win(final, wrong[1])
    assert "stands" in club.organiser.press("Set result", winner=1).notice
    assert club.podium()[:2] == [wrong[1], right[0]]


@pytest.mark.parametrize("format_", ["swiss", "knockout"])
def test_ending_early_decides_by_hits(format_):
    club = Club.started(f"format={format_}", 4)
    leading, _level = club.games()
    club.deploy(*leading)
    club.search(leading[0], "A1")
    club.manage("End tournament", "End tournament")
    club.catch_up()
    assert (club.podium()[0], sum(club.points().values())) == (leading[0], 1)
    assert "ended early" in club[leading[1]].page.text_of("#hint")
    assert club.wall().text_of(".table small").count("Not finished") == 2


def test_deleting_leaves_nothing():
    club = Club.started("rounds=2", 2)
    club.play_round()
    assert "deleted" in club.manage("Delete tournament", "Delete tournament").notice
    club.catch_up()
    assert club["Ana"].page.headline == "There is no such tournament"
    assert (Contest.objects.count(), FinishedGame.objects.count()) == (0, 0)


def test_the_host_erases_a_title_and_a_name_and_deletes_a_tournament():
    club, host = Club.started("", 2), Client()
    log_in(host, Account.objects.create_superuser("Host"))
    assert (
        "Cup" in host.get("/admin/tournament/tournament/", {"q": club.code.replace(" ", "")}).text
    )
    assert "Ben" in host.get("/admin/tournament/entry/", {"q": "be"}).text

    def act(model, action, row, **fields):
        fields |= {"action": action, "_selected_action": row.pk}
        assert host.post(f"/admin/tournament/{model}/", fields).status_code == 302

    act("tournament", "erase_titles", Tournament.objects.get())
    act("entry", "erase_names", Entry.objects.get(entrant__name="Ben"))
    assert (club.wall().headline, sorted(club.games()[0])) == ("Tournament", ["Ana", "Player 2"])
    act("tournament", "delete_selected", Tournament.objects.get(), post="yes")
    assert not Contest.objects.exists()


def test_the_results_file_has_every_round_and_no_formula():
    club = Club("format=all-play-all", "=1+1", "Zoë", "May 2")
    club.start()
    while club.play_round():
        pass
    rows = club.results("separator=semicolon", ";")
    assert [(row["Name"], row["Place"], row["Points"], row["Hits"]) for row in rows] == [
        ("'=1+1", "1", "3", "4"),
        ("'May 2", "2", "2", "2"),
        ("Zoë", "3", "1", "0"),
    ]
    assert {(rows[2][f"Round {n}: Opponent"], rows[2][f"Round {n}: Result"]) for n in "123"} == {
        ("'=1+1", "Lost"),
        ("'May 2", "Lost"),
        ("", "Bye"),
    }


def test_the_wall_follows_the_games_and_calls_its_player(clock):
    club, screen = Club("rounds=2", "Ana"), Player(htmx=True)
    screen.open(club.wall_url)
    assert poll(screen).status_code == 204
    ben = club.join("Ben").other_tab()
    poll(screen)
    assert screen.page.text_of(".chips li") == "Ana Ben"
    ben.open(club.wall_url)
    poll(ben)
    club.start()
    poll(ben)
    assert ben.page.text_of("#own-game") == "Place your fleet · Match with Ana"
    [pair] = club.games()
    club.deploy(*pair)
    club.search(pair[0], "A1")
    poll(screen, hold=25)
    assert screen.wait.seconds == 2
    clock.now += 2
    poll(screen, hold=25)
    assert (screen.page.text_of(".table small"), screen.wait.seconds) == ("1 hit 0 hits", 25)
    assert not screen.page.text_of("#own-game, #manage")


def test_a_crowd_shares_the_walls_news_but_not_a_players_own(django_assert_num_queries):
    club, crowd = Club("", "Ana", "Ben"), [Player(htmx=True), Player(htmx=True)]
    ana = club["Ana"].other_tab()
    for screen in (ana, *crowd):
        screen.open(club.wall_url)
    club.start()
    poll(ana)
    for screen, queries, status in zip(crowd * 2, (2, 0, 2), (200, 200, 204), strict=False):
        with django_assert_num_queries(queries):
            assert poll(screen).status_code == status
    assert [bool(screen.page.text_of("#own-game")) for screen in (ana, *crowd)] == [
        True,
        False,
        False,
    ]


def test_watching_a_game_gives_no_odds_and_calls_a_player_to_their_next(clock):
    club = Club.started("format=all-play-all", 3)
    [pair], watcher = club.games(), club[club.byes()[0]].other_tab()
    url = watcher.press("Standings").first(".watch").attrs["href"]
    club.deploy(*pair)
    page = watcher.open(f"{url}?odds=on")
    assert (page.text_of("#state"), page.text_of("#bell")) == (f"{pair[0]}’s turn", "10:00")
    assert not page.select("button, #odds")
    assert not re.search(r"\d%", page.text_of(".face"))
    poll(watcher)
    club.search(pair[0], "A1", "B1")
    poll(watcher)
    assert watcher.page.text_of("#state") == f"{pair[0]} wins"
    assert watcher.page.text_of("#own-game").startswith("Place your fleet")
    assert watcher.open(url.replace(club.url, Club().url)).first("#start, #join")
