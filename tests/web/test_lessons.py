from urllib.parse import urlsplit

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from games.review.models import FinishedGame
from tests.web.fleets import SHORT, SHORT_CELLS, sink, start_against
from tests.web.player import Player

COLUMNS = ["yo", "tú", "<b>él</b>", "a & b", "私たち"]
ROWS = ["hablar", "comer", "vivir", "ir de compras", "100%"]
WORDS = {"size": "5", "fleet": "3 2", "axes": "words"}


def make_link(teacher, **fields):
    teacher.open("/lesson/")
    page = teacher.press("Make the link", **fields)
    return page.first("#link").attrs["value"] if page.first("#link") else None


def opened(link, pupil):
    return pupil.open(f"/?{urlsplit(link).query}")


@pytest.mark.parametrize("separator", ["\n", "\r\n\r\n", ", ", " ; ", "\t", "\u3001"])
def test_words_as_teachers_paste_them(visitor, separator):
    clean = make_link(visitor, **WORDS, columns=",".join(COLUMNS), rows=",".join(ROWS))
    pasted = {
        "columns": "\ufeff" + separator.join(COLUMNS) + separator,
        "rows": separator.join(ROWS),
    }
    assert make_link(visitor, **WORDS, **pasted) == clean
    assert visitor.page.select(".qr svg")
    assert not Session.objects.exists()


@pytest.mark.parametrize(
    ("columns", "reason"),
    [
        ("a,b,c", "This sea needs 5, and there are 3."),
        ("a,b,c,d,(a)", "“a” is there twice"),
        ("a,b,c,d,-", "needs a letter or a digit"),
        ("a,b,c,d," + "e" * 25, "too long"),
    ],
)
def test_unusable_words_are_named_and_kept(visitor, columns, reason):
    assert make_link(visitor, **WORDS, columns=columns, rows=",".join(ROWS)) is None
    assert visitor.page.text_of("#problems").strip().startswith("Words for the columns: ")
    assert reason in visitor.page.text_of("#columns_error")
    assert visitor.page.first("#columns").text() == columns


def test_a_pupil_plays_with_the_teachers_words_as_text(player):
    link = make_link(
        Player(), **WORDS, columns="\n".join(COLUMNS), rows="\n".join(ROWS), opponent="easy"
    )
    opened(link, player)
    player.press("Start game")
    assert [th.text() for th in player.page.select("[scope=col]")] == COLUMNS
    player.deploy()
    page = player.press("Select a cell", typed="<B>ÉL</b>  100%")
    assert page.cells()["<b>él</b> 100%"] == "queued 1"
    assert player.press("Search").speech.startswith("You: <b>él</b> 100% ")
    assert "<b>él" not in player.page.html
    assert "<b>él</b> 100%" in player.open("/log/").text_of("ol")


def test_labels_with_signs_capitals_and_commas_reach_the_game(visitor):
    rows = ["sie", "Sie", "él, ella", "tú", "wir"]
    link = make_link(
        Player(), **WORDS, columns="-2,-1,0,1,2", rows="\t".join(rows), opponent="easy"
    )
    opened(link, visitor)
    visitor.press("Start game")
    assert [th.text().strip() for th in visitor.page.select("[scope=row]")] == rows
    visitor.deploy()
    assert visitor.press("Select a cell", typed="-2 Sie").cells()["-2 Sie"] == "queued 1"
    notice = visitor.press("Select a cell", typed="1 tu").notice
    assert notice.startswith("Check the accents and spelling of “1 tu”: 1 tú?")


def test_a_link_overrides_whatever_the_pupils_browser_remembers(visitor):
    link = make_link(Player(), preset="short")
    fresh = opened(link, Player()).text_of("#summary")
    visitor.open("/?preset=german&identify=on&axes=xy&call=on&table=on&shade=on&first=2")
    visitor.press("Save and show these rules")
    assert opened(link, visitor).text_of("#summary") == fresh
    assert fresh.startswith("Two players on one device · 8×8")


def test_a_lesson_can_be_left(visitor):
    visitor.start("axes=quadrants&call=on")
    assert "Four quadrants" in visitor.open("/").text_of("#summary")
    visitor.press("Leave the lesson", "How to play")
    assert "Four quadrants" not in visitor.open("/").text_of("#summary")


def test_a_lesson_can_be_left_from_a_refused_start(visitor):
    visitor.open("/?axes=xy")
    visitor.press("Start game", fleet="9")
    assert not visitor.press("Leave the lesson", fleet="3").find("Leave the lesson")


def test_words_that_suit_no_longer_give_way_to_letters(visitor):
    lesson = "size=5&fleet=3&axes=words&columns=a,b,c,d,e&rows=f,g,h,i,j"
    assert "This sea needs 6" in visitor.open(f"/?{lesson.replace('5', '6')}").notice
    visitor.open(f"/?{lesson}")
    visitor.press("Save and show these rules")
    assert "do not suit this sea" in visitor.open("/?preset=standard").notice
    visitor.open("/")
    assert "J10" in visitor.press("Start game", preset="standard").cells("fleet")


def test_calling_the_coordinate(player):
    player.start("size=9&axes=quadrants&call=on")
    assert not player.page.select(".sea button")
    player.deploy()
    assert not player.page.select(".sea button")
    assert player.send("choose A1").notice == "Type or pick the coordinate."
    assert (
        player.press("Select a cell", typed="3;−2").text_of("#hint") == "Ready to search (3, −2)."
    )
    assert player.press("Select a cell", column="A", row="1").cells()["(−4, 4)"] == "queued 1"
    assert "as in (−2, 1)" in player.press("Select a cell", typed="C4").notice


def test_the_shading_aid(visitor):
    start_against(visitor, SHORT, "preset=short&turn=hit-again&shade=on")
    page = sink(visitor, ["A5", "B5"])
    shaded = [
        face.attrs["aria-label"][:2] for face in page.select("[aria-description='ruled out']")
    ]
    assert shaded == ["A4", "B4", "C5", "A6", "B6"]


def test_the_sheet_has_both_grids_the_fleet_and_the_rules(visitor):
    make_link(visitor, preset="russian", axes="xy")
    page = visitor.press("Sheet to print")
    assert page.text_of("caption") == "Your fleet Search grid"
    assert page.text_of(".fleet [scope=row]") == "9 8 7 6 5 4 3 2 1 0"
    assert len(page.select(".hide .boxes i")) == 20
    assert "may not touch, even at a corner" in page.text_of(".hide")


def test_clearing_the_device_leaves_nothing(visitor):
    start_against(visitor, SHORT, "preset=short&turn=hit-again&name1=Ana")
    sink(visitor, SHORT_CELLS)
    visitor.press("Play again")
    assert FinishedGame.objects.exists()
    visitor.open("/")
    page = visitor.press("Clear this device", "Clear this device")
    assert not page.find("Continue")
    assert not page.select(".record")
    assert "value" not in page.first("#name1").attrs
    assert not Session.objects.exists()
    assert not FinishedGame.objects.exists()


def test_switching_language_keeps_the_form(visitor):
    visitor.open("/lesson/")
    page = visitor.press("Deutsch", **WORDS, columns="eins, zwei")
    assert page.first("html").attrs["lang"] == "de"
    assert page.first("#columns").text() == "eins,zwei"
    assert page.first("#size [selected]").attrs["value"] == "5"
    assert visitor.open("/").first("html").attrs["lang"] == "de"


def test_a_lesson_sets_its_language_and_a_pupil_may_change_it(visitor):
    teacher = Player()
    page = opened(make_link(teacher, lang="es", preset="short"), visitor)
    assert "8×8 con" in page.text_of("#summary")
    assert not page.response.redirect_chain  # Word would follow one itself, and drop the cookie.
    assert visitor.open("/").first("html").attrs["lang"] == "es"
    visitor.client.defaults["HTTP_REFERER"] = page.url
    assert visitor.press("Deutsch").first("html").attrs["lang"] == "de"
    assert "size=8" in visitor.page.url
    assert teacher.press("Sheet to print").first("html").attrs["lang"] == "es"
    assert teacher.open("/").first("html").attrs["lang"] == "en"


@pytest.mark.parametrize(
    ("host", "lan_url", "warns"),
    [("127.0.0.1:8000", "", True), ("[::1]", "", True), ("localhost", "http://10.0.0.2", False)],
)
def test_a_link_that_no_other_device_can_open_says_so(db, settings, host, lan_url, warns):
    settings.LAN_URL, settings.ALLOWED_HOSTS = lan_url, ["*"]
    teacher = Player(client=Client(headers={"Host": host}))
    assert bool(teacher.open("/lesson/link/").first("#out-of-reach")) is warns
    teacher.open("/")
    assert bool(teacher.press("Invite a friend").first("#out-of-reach")) is warns
