from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.utils import timezone

from fleetsearch import housekeeping
from games.online.models import Match
from games.review.models import FinishedGame
from tests.hosting import backstage
from tests.online.people import invite
from tests.web.player import Player


def counts():
    return [model.objects.count() for model in (Session, Match, FinishedGame)]


def test_a_sweep_clears_what_has_expired_and_nothing_else(db):
    player = Player(htmx=True)
    invite(player)
    player.start("size=5&fleet=2&quick=on")
    player.deploy()
    player.play_to_the_end()
    housekeeping.sweep()
    assert counts() == [1, 1, 1]
    long_ago = timezone.now() - timedelta(days=400)
    backstage.expire_sessions()
    Match.objects.update(changed_at=long_ago)
    FinishedGame.objects.update(stored_at=long_ago)
    housekeeping.sweep()
    assert counts() == [0, 0, 0]


def test_a_failed_sweep_is_tried_again(monkeypatch, caplog):
    endings = iter([OperationalError("database is locked"), SystemExit()])

    def sweep():
        raise next(endings)

    monkeypatch.setattr(housekeeping, "sweep", sweep)
    monkeypatch.setattr(housekeeping, "FIRST_AFTER_SECONDS", 0)
    monkeypatch.setattr(housekeeping, "EVERY_SECONDS", 0)
    monkeypatch.setattr(housekeeping.connections, "close_all", lambda: None)
    with pytest.raises(SystemExit):
        housekeeping.sweep_for_ever()
    assert "will be tried again" in caplog.text
