"""The example of a new way to play in docs/architecture.md works as it is printed."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.db import connection
from django.shortcuts import redirect
from django.test.utils import isolate_apps
from django.urls import include, path

from games.engine.computer import Level
from games.engine.rules import Rules, Seat
from games.people.models import Owned, OwnedQuerySet
from games.play.models import StoredGame
from games.play.views import GameView
from games.setup.settings import Setup
from tests.web.player import Player

DOC = (Path(__file__).parents[2] / "docs" / "architecture.md").read_text("utf-8")
urlpatterns = [path("", include("fleetsearch.urls"))]


@pytest.fixture
def example(transactional_db, settings):
    names = {
        "__name__": "games.duel",
        "DuelQuerySet": OwnedQuerySet,
        **{thing.__name__: thing for thing in (StoredGame, Owned, GameView, Seat, redirect)},
    }
    with isolate_apps("games", "games.online") as apps:
        apps.all_models["online"]["player"] = Owned._meta.apps.get_model("online.Player")
        exec(re.search(r"```python\n(class Duel.*?)```", DOC, re.DOTALL)[1], names)
    example = SimpleNamespace(**names)
    urlpatterns.append(path("duel/", example.DuelView.as_view()))
    settings.ROOT_URLCONF = __name__
    with connection.schema_editor() as editor:
        editor.create_model(example.Duel)
    yield example
    with connection.schema_editor() as editor:
        editor.delete_model(example.Duel)


def test_the_duel_can_be_played_to_its_end(example):
    player = Player(htmx=True)
    player.edit_session(lambda session: session.claim_browser())
    assert player.open("/duel/").url == "/"
    duel = example.Duel(browser=player.client.session.browser)
    duel.hold(Setup(rules=Rules(size=5, fleet=(2,))).new_state(computer=Level.HARD))
    duel.save()
    player.open("/duel/")
    player.deploy()
    assert "win" in player.play_to_the_end().headline
