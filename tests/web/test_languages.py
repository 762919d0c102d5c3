import gettext
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from django.core.management import call_command
from django.test import Client

from tests.classroom.school import School
from tests.hunt.hunters import hide
from tests.online.people import invite
from tests.web.player import Player

ROOT = Path(__file__).parent.parent.parent
LANGUAGES = ["es", "de", "ja"]
# What stays in Latin letters on a Japanese page.
UNTRANSLATED = re.compile(
    r"Fleet Search|English|Español|Deutsch|CPU|Cookie|Enter|Esc|Tab|QR|kB|https?://\S+"
)


def messages_in(compiled):
    with compiled.open("rb") as file:
        return {key: text for key, text in gettext.GNUTranslations(file)._catalog.items() if key}


@pytest.mark.parametrize(
    ("accepted", "label"),
    [("es-MX,en;q=0.5", "Empezar partida"), ("de", "Spiel starten"), ("fr", "Start game")],
)
def test_the_browsers_language_is_used(db, accepted, label):
    assert Player(client=Client(headers={"Accept-Language": accepted})).open("/").offers(label)


def test_the_footer_switches_language_in_the_middle_of_a_game(visitor):
    assert visitor.start().offers("A1, empty")
    visitor.open("/")
    assert visitor.press("Deutsch", "Fortsetzen").offers("A1, leer")


def test_no_english_is_left_on_a_japanese_page(db):
    pages = []

    class Recorder(Player):
        def __setattr__(self, name, value):
            pages.extend([value] if name == "page" and value else [])
            super().__setattr__(name, value)

    def player():
        return Recorder(client=Client(headers={"Accept-Language": "ja"}))

    solo, host, guest = player(), player(), player()
    for url in ("/how-to-play/", "/lesson/", "/lesson/sheet/", "/lab/", "/open/", "/x/", "/clear/"):
        solo.open(url)
    solo.open("/?size=5&fleet=2-2&identify=on&timer=90&opponent=device")
    solo.press("ゲーム開始", "E5", "停止", "再開")
    for _player in range(2):
        solo.lay_out("A1-B1 D1-E1")
        solo.press("配置を確定")
        solo.step()
    solo.play_to_the_end()
    solo.press("振り返る")
    for url in (
        "/",
        "/class/",
        "/history/",
        "/log/",
        "/account/sign-up/",
        "/leaderboard/",
        "/join/",
        "/progress/",
    ):
        solo.open(url)
    host.open("/")
    guest.open(host.press("友だちを招待").url)
    guest.press("参加する", "おまかせ", "配置を確定", "投了", "投了")

    for page in pages:
        texts = [page.first("html").text(separator=" ")]
        for name in ("aria-label", "aria-description", "data-speech", "data-trouble"):
            texts += [element.attrs[name] or "" for element in page.select(f"[{name}]")]
        assert re.findall("[A-Za-z]{3,}", UNTRANSLATED.sub("", " ".join(texts))) == [], page.url


def test_every_text_is_translated_and_compiled(need, tmp_path, monkeypatch, settings):
    need(shutil.which("xgettext"), "GNU gettext")
    for folder in ("fleetsearch", "games", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    settings.LOCALE_PATHS = [tmp_path / "games" / "locale"]
    monkeypatch.chdir(tmp_path)
    call_command("makemessages", locale=LANGUAGES, no_obsolete=True, verbosity=0)
    for language in LANGUAGES:
        folder = Path("games", "locale", language, "LC_MESSAGES")
        command = ["msgattrib", "--clear-fuzzy", "--empty", folder / "django.po"]
        strict = subprocess.check_output(command)
        assert subprocess.check_output(["msgattrib", "--untranslated"], input=strict).decode() == ""
        subprocess.run(
            ["msgfmt", "--check-format", "-o", "fresh.mo", folder / "django.po"], check=True
        )
        assert messages_in(ROOT / folder / "django.mo") == messages_in(Path("fresh.mo"))


def test_in_spanish_the_computer_has_its_article(visitor):
    visitor.open("/?lang=es&first=2&arranged=on")
    page = visitor.press("Empezar partida", "Confirmar flota")
    assert page.headline == "Juega la CPU"
    assert visitor.step().speech.startswith("La CPU: ")


def test_the_switch_names_each_language_in_itself(client, db):
    page = client.get("/", headers={"accept-language": "es"}).content.decode()
    assert re.findall(r'name="language"[^>]*>\s*(\w+)', page) == [
        "English",
        "Español",
        "Deutsch",
        "日本語",
    ]


@pytest.mark.parametrize(
    ("link", "button", "field"),
    [
        (lambda: invite(Player()), "Join game", "nickname"),
        (lambda: hide(Player()), "Start searching", "nickname"),
        (lambda: School("matches").url, "Join class", "name"),
    ],
    ids=["match", "challenge", "class"],
)
def test_switching_on_a_refused_page_keeps_the_invitation(visitor, link, button, field):
    visitor.open(url := link())
    assert visitor.press(button, **{field: "x" * 21}).notice
    page = visitor.press("Deutsch")
    assert (page.url, page.first("html").attrs["lang"]) == (url, "de")
