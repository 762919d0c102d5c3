"""Clocks that run for days."""

from datetime import timedelta

import pytest
from django.core.cache import cache
from django.utils import timezone

from games.models import Outage
from games.play import outages
from games.play.clock import Clock
from games.play.countdown import Countdown

HOUR = 3600


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (72 * HOUR, "3 d 0 h"),
        (72 * HOUR - 1, "2 d 23 h"),
        (24 * HOUR - 1, "23 h"),
        (2 * HOUR + 1, "2 h"),
        (2 * HOUR, "120 min"),
        (1, "1 min"),
    ],
)
def test_a_countdown_in_words_and_how_long_they_last(seconds, words):
    countdown = Countdown(seconds)
    assert countdown.words == words
    if countdown.is_long and seconds >= 3 * HOUR:
        assert Countdown(seconds - countdown.words_last + 1).words == words
        assert Countdown(seconds - countdown.words_last).words != words


def test_an_outage_is_kept_while_a_clock_from_before_it_may_still_run(db, clock):
    """The server runs for an hour a day."""
    turn = Clock(72 * HOUR, timezone.now())

    def run_for(days):
        for _day in range(days):
            began = timezone.now() + timedelta(hours=1)
            clock.now += 24 * HOUR
            Outage.objects.create(began_at=began, ended_at=timezone.now())
        for _sweep_and_reading in range(2):
            cache.delete("outages")
            outages.expire(timezone.now())
        return turn.without(outages.outages(timezone.now())).left(timezone.now())

    assert run_for(40) == 32 * HOUR
    assert run_for(80) == 0
    assert Outage.objects.count() < 100
