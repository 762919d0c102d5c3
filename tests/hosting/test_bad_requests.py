"""Generated bad input on every route gives no server error and changes no game."""

from itertools import product
from urllib.parse import quote, urlencode

import pytest
from django.contrib import admin
from django.contrib.sessions.models import Session
from django.db import transaction
from django.urls import URLResolver, get_resolver
from django.utils import timezone
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from games.classroom.models import Classroom
from games.online.models import Match
from games.online.models import Player as Account
from games.play.presses import Verb
from games.review.models import FinishedGame
from games.rounds.models import Entrant, RoundGame
from games.setup.settings_form import SettingsForm
from tests.classroom.school import School
from tests.hosting.junk import ODDITIES, junk
from tests.hosting.lengths import briefly_or_at_length
from tests.hunt.hunters import begin, hide
from tests.online.people import Pair, invite, signed_in
from tests.puzzles.solving import plant
from tests.tournament.club import Club
from tests.web.cookies import CSRF_COOKIE, FEEDBACK_COOKIE, LANGUAGE_COOKIE, SESSION_COOKIE
from tests.web.player import Player

SETTINGS = [*SettingsForm.base_fields, "initial-preset", "initial-size", "initial-fleet", "after"]
PRESS = ["revision", "folds", "column", "row", "typed", "seen", "reports", "waiting"]
ACCOUNT = ["username", "password", "password1", "password2", "next"]
PASSWORDS = ["old_password", "new_password1", "new_password2"]
CLASS = "class/<slug:key>/"
TOURNAMENT = "tournament/<slug:key>/"
BOARD = ["do", "round", "minutes", "activity", "seen", "separator"]
LESSON = [*SETTINGS, "answers", "times", "ready", "saved", "verbs", "class", "title"]
PUPIL = ["name", "partner", "seat", "do", "new", "code", "partner_code"]
# What each route reads. Any other route is sent all of it.
FIELDS = {
    ("", "settings/", "start/", "restart/", "invite/", "hide/"): SETTINGS,
    ("teachers/", "lesson/", "lesson/link/", "lesson/sheet/"): LESSON,
    ("play/", "match/<slug:key>/", "match/<slug:key>/poll/"): PRESS,
    ("daily/<day:day>/", "challenge/<slug:key>/", "challenges/new/", "puzzle/<slug:key>/"): PRESS,
    ("puzzles/", "puzzles/start/", "puzzles/next/", "puzzles/sheet/"): ["size", "level", "number"],
    ("account/sign-in/", "account/sign-up/", "admin/login/"): ACCOUNT,
    ("class/", f"{CLASS}board/lesson/"): [*LESSON, "activity", "names"],
    (CLASS, f"{CLASS}poll/", f"{CLASS}board/fleet/"): [*PRESS, "device", "lang"],
    (f"{CLASS}board/", f"{CLASS}board/results.csv"): BOARD,
    (f"{CLASS}join/", f"{CLASS}return/", f"{CLASS}board/pupil/<int:number>/"): PUPIL,
    (f"{CLASS}board/homework/", f"{CLASS}board/pupils/"): [
        "until",
        "activity",
        "names",
        "title",
        "do",
    ],
    ("watch/<slug:key>/", "board/<slug:key>/"): ["seen", "odds", "fleet"],
    ("tournament/", "tournament/new/", "organise/"): [*SETTINGS, "title", "format", "rounds"],
    (TOURNAMENT, f"{TOURNAMENT}poll/"): [*PRESS, "device"],
    (f"{TOURNAMENT}manage/", f"{TOURNAMENT}manage/game/<int:number>/"): [
        "title",
        "round",
        "winner",
    ],
    (f"{TOURNAMENT}manage/player/<int:number>/", f"{TOURNAMENT}resign/"): [
        "name",
        "remove",
        "game",
    ],
    ("account/password/",): PASSWORDS,
    ("lab/",): ["size", "fleet", "spacing", "water", "hits", "sunk", "at", "from", "number"],
    ("review/<slug:key>/",): ["side", "step", "fleet", "lesson"],
    ("review/<slug:key>/try/",): ["side", "step", "cells"],
    ("review/<slug:key>/game.txt",): ["offset"],
    (): ["nickname", "delete", "ranked", "code", "page", "language", "file", "text", "entry"],
}
EVERY_FIELD = sorted({name for names in FIELDS.values() for name in names})
# Whatever is posted to these, ending a game is their job.
ENDING = {"match/<slug:key>/resign/", "clear/"}
ADMIN_FIELDS = [
    *["q", "o", "p", "id", "status__exact", "ranked__exact", "is_staff__exact", "_to_field"],
    *["action", "index", "_selected_action", "username", "password1", "groups", "name"],
]
HEADERS = ["Accept-Language", "HX-Current-URL", "If-None-Match", "Referer", "X-Forwarded-For"]
COOKIES = [SESSION_COOKIE, CSRF_COOKIE, LANGUAGE_COOKIE, FEEDBACK_COOKIE]
COOKIES += ["sessionid", "csrftoken", "messages", "django_language"]


def routes(resolver, prefix=""):
    for entry in resolver.url_patterns:
        route = f"{prefix}{entry.pattern}"
        if route == "admin/":
            yield from ("admin/", "admin/login/")  # The rest is for staff, and tested apart.
        elif isinstance(entry, URLResolver):
            yield from routes(entry, route)
        else:
            yield route


def names_for(route):
    return next((names for group, names in FIELDS.items() if route in group), EVERY_FIELD)


def fields_for(route):
    names = names_for(route)
    name = st.sampled_from(names)
    press = st.tuples(st.just("press"), st.builds("{} {}".format, st.sampled_from(Verb), junk))
    # A few fields, some of them twice, or else all at once.
    return st.one_of(
        st.lists(st.tuples(name, junk), min_size=1, max_size=4),
        st.tuples(press).map(list),
        junk.map(lambda value: [(name, value) for name in names]),
    )


def as_cookie(text):
    """Octal escapes carry any byte, NUL included, through a Cookie header."""
    return '"{}"'.format("".join(f"\\{byte:03o}" for byte in f"{text}padding!".encode()[:60]))


class Target:
    """A signed-in player with a finished game, a game and a match under way, and an invitation."""

    def __init__(self):
        player = signed_in("Ada")
        player.start("size=5&fleet=2&quick=on")
        player.deploy()
        player.play_to_the_end()
        player.start("preset=short&quick=off")
        self.revisions = {"play/": player.deploy().first("[name=revision]").attrs["value"]}
        pair = Pair(player, Player(htmx=True))
        pair.join("preset=short&first=1")
        pair.deploy((None, None))
        self.revisions["match/<slug:key>/"] = player.page.first("[name=revision]").attrs["value"]
        self.match = Match.objects.get()
        self.invitation = invite(Player()).split("/")[2]
        self.review = FinishedGame.objects.get().key
        self.challenges = {"theirs": hide(Player()), "own": hide(player)}
        begin(player, self.challenges["theirs"])
        begin(player)
        begin(player, puzzle := plant())
        self.puzzle = puzzle.split("/")[2]
        school = School("hunt", "Ada", browser=lambda: player)
        school.control("Start round")
        club = Club("", "Ada", browser=lambda: player)
        club.join("Ben", Player())
        club.start()
        self.contest_urls = {CLASS: school.url, TOURNAMENT: club.url}
        self.watch_keys = {"watch": "match-key", "board": "class-key"}
        Match.objects.filter(pk=self.match.pk).update(watch_key="match-key")
        Classroom.objects.update(watch_key="class-key")
        self.client, self.seed = player.client, player.client.session["game"]["seed"]
        self.cookies = {name: cookie.value for name, cookie in self.client.cookies.items()}

    def games(self):
        self.match.refresh_from_db()
        # Found by its seed, since signing out moves a session to a new key.
        saves = (session.get_decoded().get("game", {}) for session in Session.objects.all())
        return self.match.stored_state["actions"], [
            s["actions"] for s in saves if s.get("seed") == self.seed
        ]

    def path(self, route):
        for start, url in self.contest_urls.items():
            if route.startswith(start):
                rows = (Entrant if "pupil/" in route or "player/" in route else RoundGame).objects
                row = rows.first() if start == CLASS else rows.last()
                route = route.replace("<int:number>", str(row.pk)).replace("<slug:secret>", "guess")
                return route.replace(start, url)
        key = self.invitation if route.endswith("/join/") else self.match.key
        key = self.review if route.startswith("review/") else key
        key = self.watch_keys.get(route.partition("/")[0], key)
        key = self.puzzle if route.startswith("puzzle/") else key
        if route.startswith("challenge/"):
            is_makers = any(word in route for word in ("entries", "nickname", "remove"))
            key = self.challenges["own" if is_makers else "theirs"].split("/")[2]
        today = timezone.localdate().isoformat()
        route = route.replace("<day:day>", today).replace("<month:month>", today[:7])
        return (
            f"/{route}".replace("<slug:key>", key)
            .replace("<str:name>", "Ada")
            .replace("<slug:secret>", "guess")
        )

    def send(self, method, path, fields, headers, cookies):
        jar = self.cookies | {name: as_cookie(value) for name, value in cookies.items()}
        headers = headers | {"Cookie": "; ".join(map("=".join, jar.items()))}
        self.client.cookies.clear()
        if method == "GET":
            return self.client.get(f"{path}?{urlencode(fields)}", headers=headers)
        body = urlencode([("csrfmiddlewaretoken", self.cookies[CSRF_COOKIE]), *fields])
        return self.client.post(path, body, "application/x-www-form-urlencoded", headers=headers)


def send_junk(target, route, examples):
    before = target.games()

    # PostgreSQL refuses NUL wherever it comes, so that is not left to chance.
    @example([(name, "a\0b") for name in names_for(route)], False, {}, {}, "a\0b")
    @example([], False, {}, {SESSION_COOKIE: "\0"}, None)
    @settings(max_examples=examples, phases=[Phase.explicit, Phase.generate])
    @given(
        fields_for(route),
        st.booleans(),
        st.dictionaries(st.sampled_from(HEADERS), junk.map(quote), max_size=1),
        st.just({}) | st.dictionaries(st.sampled_from(COOKIES), junk, max_size=1),
        st.none() | junk,
    )
    def send(fields, is_htmx, headers, cookies, name):
        path = target.path(route if name is None else route.replace("<str:name>", quote(name)))
        # With the right revision, a press gets as far as the code that reads its argument.
        fields = [("revision", target.revisions.get(route, 0)), *fields]
        headers = headers | ({"HX-Request": "true"} if is_htmx else {})
        for method in ("GET", "POST"):
            with transaction.atomic():
                assert target.send(method, path, fields, headers, cookies).status_code < 500
                assert (method == "POST" and route in ENDING) or target.games() == before
                transaction.set_rollback(True)

    send()


@pytest.fixture
def target(db, clock):
    return Target()


@pytest.mark.parametrize("examples", briefly_or_at_length(3, 40))
def test_every_route(target, examples, subtests):
    for route in routes(get_resolver()):
        with subtests.test(route=route):
            send_junk(target, route, examples)


@pytest.mark.slow
@pytest.mark.parametrize("route", ["play/", "match/<slug:key>/"])
def test_every_press_with_every_oddity(target, route):
    before = target.games()
    for verb, oddity in product(Verb, ODDITIES):
        fields = [("revision", target.revisions[route]), ("press", f"{verb} {oddity}")]
        with transaction.atomic():
            assert target.send("POST", target.path(route), fields, {}, {}).status_code < 400
            assert target.games() == before, (verb, oddity)
            transaction.set_rollback(True)


@pytest.mark.parametrize("examples", briefly_or_at_length(3, 25))
@pytest.mark.parametrize("model", admin.site._registry, ids=lambda model: model.__name__)
def test_the_admins_pages_as_the_host(target, model, examples):
    Account.objects.update(is_staff=True, is_superuser=True)
    before, pages = target.games(), f"/admin/{model._meta.app_label}/{model._meta.model_name}/"

    @example([(name, "a\0b") for name in ADMIN_FIELDS], "a\0b")
    @example([("status__exact", "a\0b")], "9" * 20)
    @example([("action", "void"), ("_selected_action", "a\0b")], "1")
    @example([("action", "delete_selected"), ("_selected_action", "9" * 20)], "1")
    @settings(max_examples=examples, phases=[Phase.explicit, Phase.generate])
    @given(st.lists(st.tuples(st.sampled_from(ADMIN_FIELDS), junk), max_size=3), junk)
    def send(fields, key):
        for page, method in product(["", "add/", f"{quote(key)}/change/"], ["GET", "POST"]):
            with transaction.atomic():
                assert target.send(method, pages + page, fields, {}, {}).status_code < 500
                assert target.games() == before
                transaction.set_rollback(True)

    assert target.send("GET", pages, [], {}, {}).status_code == 200
    send()


def test_an_oversized_body_is_refused_and_changes_nothing(target):
    before = target.games()
    fields = [("revision", target.revisions["play/"]), ("press", "search A1")]
    assert target.send("POST", "/play/", [*fields, ("a", "a" * 250_000)], {}, {}).status_code == 413
    assert target.send("POST", "/play/", [*fields, *[("a", "")] * 1000], {}, {}).status_code == 400
    assert target.games() == before
    # The same press does move the game once it comes alone.
    target.send("POST", "/play/", fields, {}, {})
    assert target.games() != before
