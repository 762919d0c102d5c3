"""The site as a host names it, and what it tells players and chats about itself."""

from datetime import timedelta
from urllib.parse import urlsplit

import pytest
import time_machine
from axes.models import AccessAttempt
from django.utils import timezone

from fleetsearch import __version__, housekeeping
from games.hunt import daily
from games.hunt.models import CHALLENGE_LIFETIME, PUZZLE_LIFETIME
from games.online import cleanup
from games.online.models.matches import INVITATION_LIFETIME, SLOW_OFFER_LASTS
from games.review import history
from tests.online.people import invite, sign_in
from tests.web.player import Player

NAME = "Tom & Jo’s <Harbour>"


@pytest.fixture
def player(db):
    return Player(htmx=True)


def test_the_hosts_name_is_in_the_header_and_in_every_kind_of_title(player, settings):
    settings.SITE_NAME = NAME
    assert player.open("/").text_of("title") == player.page.text_of(".brand") == NAME
    player.start()
    fragment = player.press("Arrange fleet")
    for page in (fragment, *map(player.open, ["/play/", "/lab/", "/daily/", "/nowhere/"])):
        assert page.text_of("title").endswith(f" · {NAME}")
        assert "Fleet Search" not in page.text_of("title")


def test_the_footer_has_the_version_and_no_link_that_the_host_did_not_give(player):
    page = player.open("/")
    assert f"Fleet Search {__version__}" in page.text_of("footer")
    assert not page.offers("Legal notice")
    assert not player.press("Privacy").select("#contact")


def test_the_hosts_contact_and_notice(player, settings):
    settings.CONTACT, settings.LEGAL_URL = "<Ms Ito> ito@example.org", "https://example.org/?a&b"
    assert player.open("/").find("Legal notice").attrs["href"] == settings.LEGAL_URL
    page = player.press("Privacy")
    assert page.text_of("#contact") == f"Contact: {settings.CONTACT}"
    assert page.find("ito@example.org").attrs["href"] == "mailto:ito@example.org"


def test_the_privacy_page_gives_the_times_that_the_code_keeps_to(player, settings):
    text = player.open("/privacy/").text_of("article")
    for words in (
        f"last {history.GAMES_FOR_AN_OWNER:,} finished games",
        f"you open for {history.UPLOADS_KEPT_FOR.days} days",
        f"nicknames are kept for {CHALLENGE_LIFETIME.days} days",
        f"abandoned match after {cleanup.ABANDONED_AFTER.days} days",
        f"an invitation lasts {SLOW_OFFER_LASTS.days} days",
        f"no clock for {cleanup.ABANDONED_WITHOUT_A_CLOCK_AFTER.days} days",
        f"up to {(settings.AXES_COOLOFF_TIME.seconds + housekeeping.EVERY_SECONDS) // 60} minutes",
    ):
        assert words in text
    assert timedelta(days=1) == INVITATION_LIFETIME
    years = {history.KEPT_FOR, daily.KEPT_FOR, timedelta(seconds=settings.SESSION_COOKIE_AGE)}
    assert years == {PUZZLE_LIFETIME} == {timedelta(days=365)}


def test_the_privacy_page_leaves_out_what_is_switched_off(player, settings):
    assert "Accounts" in player.open("/privacy/").text_of("h2")
    settings.STRANGERS = False
    assert "Puzzles Challenges Online matches Tournaments Classes Your" in player.reload().text_of(
        "h2"
    )
    settings.ONLINE = False
    assert "Daily sea Puzzles Your network address" in player.reload().text_of("h2")


def test_the_address_of_a_wrong_password_is_kept_only_while_it_counts(player):
    sign_in(player, "Ada", "wrong")
    for minutes, kept in ((9, 1), (11, 0)):
        with time_machine.travel(timezone.now() + timedelta(minutes=minutes)):
            housekeeping.sweep()
        assert AccessAttempt.objects.count() == kept


def challenge(maker):
    maker.open("/challenges/new/")
    return urlsplit(maker.deploy().first("#link").attrs["value"]).path


@pytest.mark.parametrize(
    ("link", "title"),
    [
        (lambda _maker: "/", "Fleet Search"),
        (lambda _maker: "/daily/", "Daily sea"),
        (invite, "You are invited to a match"),
        (challenge, "Can you find my fleet?"),
    ],
)
def test_a_link_pasted_into_a_chat_has_a_title_a_description_and_a_picture(player, link, title):
    chat = Player()
    page = chat.open(link(player))
    tags = [(tag.attrs["property"], tag.attrs["content"]) for tag in page.select("[property]")]
    assert [name[3:] for name, _content in tags] == ["site_name", "title", "description", "image"]
    _site, shown_title, description, picture = dict(tags).values()
    assert (shown_title, description[-1] in ".?") == (title, True)
    assert picture.startswith("http://testserver/")
    response = chat.client.get(picture)
    assert response.getvalue().startswith(b"\x89PNG")


def test_a_home_screen_gets_the_sites_name_and_an_icon(player, settings):
    settings.SITE_NAME = NAME
    page = player.open("/daily/")
    manifest = player.client.get(page.first("[rel=manifest]").attrs["href"]).json()
    assert manifest["name"] == NAME
    for url in (page.first("[rel=apple-touch-icon]").attrs["href"], manifest["icons"][0]["src"]):
        assert player.client.get(url).getvalue().startswith(b"\x89PNG")
