from dataclasses import replace

import pytest
from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client

from games.engine.axes import AxisStyle, axes_for
from games.engine.game_file import MOST_BYTES, read_game
from games.engine.rules import TurnRule
from games.play.presentation import Presentation
from games.review import analysis
from games.review.models import FinishedGame
from tests.review.games import FLEETS, SMALL, TEXT, keep, scripted
from tests.review.reading import chances, figures, finished_page, visit
from tests.web.player import Page

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("htmx", [False, True])
def test_a_step_shows_the_sea_as_it_was_known(owner, htmx):
    page = visit(owner, keep(), {"step": 3}, htmx=htmx)
    assert page.cells_that_are("water") == ["B1", "A2"]
    assert page.cells()["A1"] == "queued 1, 0%"
    assert "Wasted A1 water No remaining ship fits at A1." in page.text_of("#judgement")
    assert page.select(".likeliest")
    assert len(chances(page)) == 23
    assert not page.select(".hull")
    assert bool(page.headline) != htmx


def test_the_fleet_is_shown_on_request_and_the_computer_can_be_reviewed(owner):
    page = visit(owner, keep(), {"side": 2, "fleet": "on"})
    assert page.cells_that_are("ship") == ["A1", "B1", "C1", "A3", "A4"]
    assert page.text_of(".segments [aria-pressed=true]") == "Computer"
    assert "E5 water" in page.text_of("#judgement")


def test_a_position_opens_in_the_lab_with_the_same_odds_and_axes(owner):
    url = keep(presentation=Presentation(axes_for(5, AxisStyle.QUADRANTS)))
    page = visit(owner, url, {"step": 9})
    lab = visit(owner, page.find("Open in the lab").attrs["href"])
    assert "(2, −2) sunk" in page.text_of("#judgement")
    assert len(chances(lab)) == 17
    assert list(chances(lab).values()) == list(chances(page).values())
    assert lab.cells_that_are("hit") == ["(2, −1)"]


@pytest.mark.parametrize(
    ("query", "title", "is_refused"),
    [
        ("step=999999999999999999999", "Search 9", False),
        ("step=2&step=4&side=", "Search 4", False),
        ("step=0", "Search 1", True),
        ("step=%00&side=3&fleet=maybe", "Search 1", True),
        ("step=" + "9" * 5000, "Search 1", True),
    ],
    ids=range(5),
)
def test_odd_parameters_still_give_a_step(owner, query, title, is_refused):
    page = visit(owner, f"{keep()}?{query}")
    assert page.text_of(".stepper h2").startswith(title)
    assert bool(page.text_of("#judgement .notice")) == is_refused


def test_a_stranger_with_the_link_is_not_called_you_and_names_stay_text(client):
    assert visit(client, keep()).text_of(".segments button") == "Player 1 Computer"
    page = finished_page(client, keep(key="b", names=("<i>x</i>", "%(a)s")) + "summary/")
    assert figures(page)[""] == ["<i>x</i>", "%(a)s"]


@pytest.mark.parametrize("route", ["", "try/", "summary/", "game.txt"])
def test_only_a_finished_games_key_opens_anything(client, route):
    keep()
    assert client.get(f"/review/other/{route}").status_code == 404
    assert client.post(f"/review/key/{route}").status_code == 405


def test_the_summary_shows_progress_and_is_worked_out_once(owner, one_task_a_request, monkeypatch):
    url = keep()
    assert visit(owner, url).first("progress").attrs["value"] == "0"
    assert visit(owner, f"{url}summary/", htmx=True).first("progress").attrs["value"] == "1"
    assert "summary/" in visit(owner, f"{url}summary/").first("meta[http-equiv]").attrs["content"]
    whole = figures(finished_page(owner, f"{url}summary/"))
    assert (whole["Searches"], whole["Hits"]) == (["9", "8"], ["5", "3"])
    assert whole["Wasted on impossible cells"] == ["1", "0"]
    assert all(5 <= int(count) <= 25 for count in whole["Searches Hard needs for the same fleet"])

    monkeypatch.delattr(analysis, "grade_move")
    page = visit(owner, url)
    assert figures(page) == whole
    assert page.text_of("#moves .wasted") == "3 A1 Wasted"
    assert len(page.select("svg polyline")) == 2
    moment = visit(owner, page.first(".moments a").attrs["href"])
    assert "The open hit at C2" in moment.text_of("#judgement")


def test_new_formulas_grade_stored_games_afresh(owner, monkeypatch):
    url = keep()
    finished_page(owner, f"{url}summary/")
    monkeypatch.setattr(analysis, "FORMULAS", analysis.FORMULAS + 1)
    assert visit(owner, url).first("progress").attrs["value"] == "0"


def test_a_salvo_that_was_stored_with_one_miss_charged_twice_is_graded_again(owner):
    rules = replace(SMALL, turn_rule=TurnRule.SALVO)
    searches = "1 search B2 B1; 2 search E1 E2; 1 search A2 B3; 2 search E3 D1; 1 search E1 A5"
    url = keep(scripted(f"{FLEETS}; {searches}; 2 resigns", rules))
    right = figures(finished_page(owner, f"{url}summary/"))
    stored = FinishedGame.objects.get().analysis
    stored["1"]["grades"][-1] = [[[4, 0], "wasted", "no-fit", 0, 0, [2, 1], 1]] * 2
    FinishedGame.objects.update(analysis=stored | {"formulas": 2})
    assert figures(finished_page(owner, f"{url}summary/")) == right


@pytest.mark.django_db(transaction=True)
def test_analysis_runs_outside_any_transaction(client, monkeypatch):
    in_transaction, work_on = [], analysis.work_on

    def watched(tasks, asker):
        in_transaction.append(connection.in_atomic_block)
        return work_on(tasks, asker)

    monkeypatch.setattr(analysis, "work_on", watched)
    finished_page(client, f"{keep()}summary/")
    assert set(in_transaction) == {False}


def test_a_game_resigned_before_any_search_can_be_reviewed(owner):
    url = keep(scripted(f"{FLEETS}; 1 resigns"))
    assert "before this side searched" in visit(owner, url).text_of("#judgement")
    assert figures(finished_page(owner, f"{url}summary/"))["Accuracy"] == ["–", "–"]
    assert "Computer wins" in finished_page(owner, "/history/accuracy/").text_of(".entries")


def test_the_history_lists_this_browsers_games_with_their_accuracy(owner, one_task_a_request):
    url = keep(hints=1)
    keep(key="shared", seat=None, opponent="device", names=("Ann", ""))
    keep(key="theirs", browser="other")
    page = visit(owner, "/history/")
    assert [link.text() for link in page.select(".entries a")] == [
        "Ann against Player 2",
        "Against the computer (Hard) · With hints",
    ]
    page = finished_page(owner, "/history/accuracy/")
    own, _computers = figures(finished_page(owner, f"{url}summary/"))["Accuracy"]
    assert page.text_of(".entries b").endswith(own)
    assert page.text_of("svg.plot").startswith(f"Accuracy, oldest game first: {own}, ")


@pytest.mark.parametrize("url", ["/history/", "/history/accuracy/", "/open/", "/lab/?preset=short"])
def test_reading_creates_no_row(client, url):
    assert client.get(url).status_code == 200
    assert not Session.objects.exists()
    assert not FinishedGame.objects.exists()


def test_a_download_opens_again_by_upload_or_paste(owner):
    response = owner.get(f"{keep(names=('Zoë', ''), hints=2)}game.txt")
    assert response["Content-Disposition"].startswith('attachment; filename="fleet-search-')
    assert read_game(response.content).game == scripted()
    stranger = Client()
    uploaded = stranger.post("/open/", {"file": SimpleUploadedFile("a.txt", response.content)})
    pasted = stranger.post("/open/", {"text": TEXT.replace("\n", "\r\n")})
    assert uploaded["Location"] == pasted["Location"]
    assert visit(stranger, pasted["Location"]).text_of(".segments button") == "Zoë Computer"
    assert not visit(stranger, "/history/").select(".entries")


def opened(client, text):
    return client.post("/open/", {"text": text})["Location"]


def test_a_review_from_a_file_says_so_and_names_each_line_that_disagrees(owner):
    assert not visit(owner, keep()).select("#origin")
    genuine, edited = opened(owner, TEXT), opened(owner, TEXT.replace("# water", "# hit"))
    assert "names, level and hints are not checked" in visit(owner, genuine).text_of("#origin")
    assert not visit(owner, genuine).select("#origin .notice")
    for url in (edited, f"{edited}summary/"):
        first, *_others, last = (one.text() for one in visit(owner, url).select("#origin .notice"))
        assert first == "Line 14 disagrees: it gives B1 as “hit”, but the replay finds “water”."
        assert last == "6 more lines disagree."


def test_a_result_recorded_after_the_winning_cell_disagrees(client):
    head = TEXT.replace("alternate", "salvo").partition("1 search")[0]
    salvos = "1 search B2 C2\n2 search E1 E2\n1 search D2 E4\n2 search E3\n"
    url = opened(client, f"{head}{salvos}1 search E5 A5 # sunk water")
    assert (
        "Line 18 disagrees: it gives A5 as “water”, but the game is over."
        in visit(client, url).notice
    )


def test_a_lessons_labels_reach_the_teacher_in_its_file(owner):
    url = keep(presentation=Presentation(axes_for(5, AxisStyle.QUADRANTS)))
    copy = opened(Client(), owner.get(f"{url}game.txt").text)
    assert visit(Client(), copy).cells() == visit(owner, url).cells()
    assert "(−1, 2) water" in visit(Client(), copy).text_of("#judgement")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({}, "Choose a game file"),
        ({"text": "\n" + TEXT.replace("search A2", "search B1")}, "Line 17: B1 has already been"),
        ({"text": "a\0"}, "Null characters"),
        ({"text": TEXT.ljust(MOST_BYTES + 1)}, "at most 64 kB"),
        ({"file": b""}, "empty"),
        ({"file": b"\x89PNG"}, "not UTF-8"),
        ({"file": bytes(MOST_BYTES + 1)}, "at most 64 kB"),
        ({"file": bytes(3_000_000)}, "at most 64 kB"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_explained_and_a_paste_is_kept(client, fields, message):
    sent = {"file": SimpleUploadedFile("a.txt", fields["file"])} if "file" in fields else fields
    page = Page(client.post("/open/", sent), "/open/")
    assert message in page.notice
    if "text" in fields:
        assert fields["text"].strip("\0\n ") in page.first("textarea").text()
    assert not FinishedGame.objects.exists()


def test_a_files_words_stay_text_and_coordinates_are_kept_from_translation(client):
    refused = client.post("/open/", {"text": TEXT.replace("1 search A2", "<i>B1</i>")}).text
    assert '“&lt;i&gt;<bdi translate="no">B1</bdi>&lt;/i&gt;' in refused
    page = visit(client, opened(client, TEXT.replace("Zoë", "שרה")))
    assert page.text_of("#judgement bdi[translate=no]").startswith("B1")
    assert "\u2068שרה\u2069 wins" in page.text_of("main")


def test_uploads_are_limited_and_the_paste_is_kept(client, monkeypatch):
    monkeypatch.setattr("games.people.limits.UPLOADS.amount", 1)
    opened(client, TEXT)
    response = client.post("/open/", {"text": TEXT})
    assert response.status_code == 429
    assert "1 fleet A1-C1" in response.text


def test_opening_a_file_needs_the_csrf_token():
    assert Client(enforce_csrf_checks=True).post("/open/", {"text": TEXT}).status_code == 403
