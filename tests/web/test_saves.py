from datetime import timedelta

import pytest
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.utils import timezone

from games.engine.game import Game
from games.engine.notation import parse_action
from games.engine.rules import PRESETS, Seat
from games.play import pressing
from games.play.replays import replay
from games.sessions import SessionStore
from tests.web.cookies import SESSION_COOKIE
from tests.web.fleets import SHORT, SHORT_CELLS, sink, start_against

DAMAGE = {
    "a later version": lambda game: game | {"version": 99},
    "not an object": lambda game: [1, 2],
    "missing key": lambda game: {"version": 1},
    "illegal move": lambda game: game | {"actions": ["1 search A1"]},
    "garbled move": lambda game: game | {"actions": [7]},
    "impossible rules": lambda game: game | {"rules": game["rules"] | {"size": 2}},
    "foreign controls": lambda game: game | {"seats": game["seats"][::-1]},
}


def test_a_reload_keeps_the_preview_and_the_queue(player):
    player.start("preset=short")
    player.press("Ship 2", "Down", "C4")
    assert player.reload().text_of("#hint") == "Ship 2 fits from C4 to C6."
    player.deploy()
    player.press("D5", "Your fleet")
    assert player.reload().cells()["D5"] == "queued 1"
    assert player.page.select(".fleet.shown")


def test_each_move_keeps_the_save_for_another_year(visitor):
    visitor.start()
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    page = visitor.press("Arrange fleet")
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=364)
    assert page.response.cookies[SESSION_COOKIE]["max-age"] == 365 * 24 * 3600


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_an_unreadable_game_is_set_aside_and_the_rest_survives(visitor, damage):
    start_against(visitor, SHORT, "preset=short&turn=hit-again&opponent=hard")
    sink(visitor, SHORT_CELLS)
    visitor.press("Play again")
    damaged = damage(visitor.client.session["game"])
    visitor.edit_session(lambda session: session.update({"game": damaged}))
    page = visitor.press("Arrange fleet")
    assert "could not be read, so it has been set aside" in page.notice
    assert "8×8" in page.text_of("#summary")
    assert page.text_of(".record tr + tr") == "Hard 1 0 0"
    assert visitor.press("Start game").kind == "placing"
    assert visitor.client.session["unreadable_game"] == damaged


def test_unreadable_settings_leave_the_game_alone(visitor):
    visitor.start("preset=short")
    visitor.edit_session(lambda session: session.update({"settings": None, "record": "?"}))
    assert "10×10" in visitor.open("/").text_of("#summary")
    assert len(visitor.press("Continue").cells("fleet")) == 64


def test_a_session_is_not_saved_over_a_newer_one(db):
    original = SessionStore()
    original["count"] = 0
    original.save()
    first, second = SessionStore(original.session_key), SessionStore(original.session_key)
    first["count"] += 1
    second["count"] += 2
    first.save()
    with pytest.raises(UpdateError):
        second.save()
    assert SessionStore(original.session_key)["count"] == 1


def test_a_press_that_is_overtaken_runs_again_on_the_newer_game(visitor, monkeypatch):
    start_against(visitor, SHORT, "preset=short&turn=salvo")
    apply_press = pressing.apply

    def overtaken_once(*arguments):
        monkeypatch.undo()
        visitor.other_tab().press("H1")
        return apply_press(*arguments)

    monkeypatch.setattr(pressing, "apply", overtaken_once)
    cells = visitor.press("H2").cells()
    assert (cells["H1"], cells["H2"]) == ("queued 1", "queued 2")


@pytest.mark.parametrize("days_left", [1, -1])
def test_a_session_opens_until_it_expires_and_its_key_is_not_used_again(db, days_left):
    session = SessionStore()
    session["colour"] = "blue"
    session.save()
    Session.objects.update(expire_date=timezone.now() + timedelta(days=days_left))
    again = SessionStore(session.session_key)
    assert again.get("colour") == ("blue" if days_left > 0 else None)
    again.save()
    assert (again.session_key == session.session_key) is (days_left > 0)
    assert Session.objects.get(pk=again.session_key).expire_date > timezone.now() + timedelta(364)


def test_games_with_the_same_fleets_are_not_mistaken_for_each_other():
    opening = (f"1 fleet {SHORT}", f"2 fleet {SHORT}")
    rules, games = PRESETS["short"], {}
    for searches in (["1 search A1", "2 search B2"], ["1 search A1"], ["1 search C3"], []):
        lines = (*opening, *searches)
        game = Game.replay(rules, Seat.ONE, map(parse_action, lines))
        games[lines] = game
    assert [replay(rules, Seat.ONE, lines) for lines in games] == list(games.values())
