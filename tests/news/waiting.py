"""Asking for news as a page's script does."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.conf import settings
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.test import Client
from django.utils import timezone

from games.news.polling import ARRIVED_AT
from tests.web.player import Page

# Kept outside the database, so that a test's count of queries is the server's alone.
ANNOUNCED = []


@receiver(post_save, sender="games.Announcement")
def note_topics(instance, **_arguments):
    ANNOUNCED.extend(instance.topics.split())


class Wait(NamedTuple):
    url: str
    page: Page
    began_at: object
    announced_before: int

    @property
    def asked(self):
        return dict(parse_qsl(urlsplit(self.url).query))

    @property
    def seconds(self):
        return int(self.asked["seconds"])

    @property
    def is_woken(self):
        heard = set(ANNOUNCED[self.announced_before :])
        return not heard.isdisjoint(self.asked.get("topics", "").split())


def poll(player, hold=1):
    """Return the response. In every test, news that would have woken no page is a failure."""
    whole, wait = player.page.outer or player.page, getattr(player, "wait", None)
    seen = {tag.attrs["name"]: tag.attrs["value"] or "" for tag in player.page.select(".seen")}
    url = whole.first("#poll").attrs["hx-get"]
    url += ("&" if "?" in url else "?") + urlencode(seen)
    has_waited = wait and wait.page is player.page and wait.began_at == timezone.now()
    is_asleep = has_waited and not wait.is_woken
    is_in_process = isinstance(player.client, Client)
    server = {ARRIVED_AT: 0} if is_in_process and settings.HOLDS_POLLS else {}
    headers = {"HX-Request": "true", "News-Hold": str(hold)}
    response = player.client.get(url, headers=headers, **server)
    assert response.status_code == 204 or not is_asleep, "The page would not have been woken."
    if "HX-Redirect" in response:
        player.open(response["HX-Redirect"])
    elif "HX-Refresh" in response:
        player.reload()
    elif response.status_code == 200:
        player.page = Page(response, player.page.url, outer=whole)
    player.wait = None
    if (
        server
        and "News-URL" in response
        and not {"HX-Redirect", "HX-Refresh"} & {*response.headers}
    ):
        player.wait = Wait(response["News-URL"], player.page, timezone.now(), len(ANNOUNCED))
    return response
