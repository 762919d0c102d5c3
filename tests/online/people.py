from typing import NamedTuple
from urllib.parse import urlsplit

from games.online.models import Player as Account
from tests.news.waiting import poll
from tests.web.fleets import SHORT
from tests.web.player import Page, Player

PASSWORD = "eight bells at noon"
QUICK = "preset=short&turn=hit-again"


def log_in(client, account):
    client.force_login(account, "django.contrib.auth.backends.ModelBackend")


def signed_in(name, rating=1200, player=None):
    player = player or Player(htmx=True)
    log_in(player.client, Account.objects.create_user(name, PASSWORD, rating=rating))
    return player


def sign_up(player, name, password=PASSWORD):
    player.open("/account/sign-up/")
    return player.press("Create account", username=name, password1=password, password2=password)


def sign_in(player, name, password=PASSWORD):
    player.open("/account/sign-in/")
    return player.press("Sign in", username=name, password=password)


def ratings():
    return dict(Account.objects.values_list("username", "rating"))


def act_in_the_admin(boss, model, action, rows):
    fields = {"action": action, "_selected_action": [row.pk for row in rows], "post": "yes"}
    return Page(boss.post(f"/admin/online/{model}/", fields, follow=True), "")


def play_someone(player):
    player.open("/")
    return player.press("Play someone")


def invite(host, query=QUICK):
    host.open(f"/?{query}")
    return link_in(host.press("Invite a friend"), "#link")


def link_in(page, selector):
    return urlsplit(page.first(selector).attrs["value"]).path


class Pair(NamedTuple):
    host: Player
    guest: Player

    def join(self, query=QUICK, **fields):
        self.guest.open(invite(self.host, query))
        self.guest.press("Join game", **fields)
        poll(self.host)

    def deploy(self, fleets=(SHORT, SHORT)):
        for player, fleet in zip(self, fleets, strict=True):
            player.deploy(fleet)
        poll(self.host)

    def in_turn(self):
        """Whoever may search, and then the other."""
        for player in self:
            player.reload()
        return self if self.host.page.headline == "Your turn" else (self.guest, self.host)

    def meet_in_the_queue(self):
        for player in self:
            player.open("/")
            player.press("Find a ranked match")
        for player in self:
            player.open("/ranked/")

    def meet_as_strangers(self):
        for player in self:
            play_someone(player)
        for player in self:
            player.open("/someone/")

    def throw_a_match(self):
        """The guest resigns after the first search."""
        self.first_search()
        self.guest.press("Resign", "Resign")
        self.host.reload()

    def play_again(self):
        for player in self:
            player.press("Rematch")
        poll(self.host)

    def first_search(self):
        """Confirm the fleets that Classic lays out, and make one search."""
        for player in self:
            player.press("Confirm fleet")
        mover = self.in_turn()[0]
        if mover.press("A1").offers("Search"):
            mover.press("Search")
