"""The Daily sea: one fleet a day for a whole server, and one try at it for each player."""

from datetime import date, timedelta
from random import Random

from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.engine.arrangement import arrange_fleet
from games.engine.game import Game
from games.hunt.models import DailySea
from games.hunt.week import waters_of
from games.play import codec

ONE_DAY = timedelta(days=1)
KEPT_FOR = timedelta(days=365)


def today() -> date:
    """The day turns in the server's time zone, whichever zone a page shows its times in."""
    return timezone.localdate(timezone=timezone.get_default_timezone())


def first_day() -> date:
    return today() - KEPT_FOR


def is_open(day: date) -> bool:
    return first_day() <= day <= today()


def url_of(day: date) -> str:
    return reverse("daily-sea", args=[day])


def sea_of(day: date) -> DailySea:
    return DailySea.objects.get_or_create(day=day, defaults={"record": lambda: _hide(day)})[0]


def _hide(day: date) -> codec.Json:
    """The fleet comes from the server's secret, so that the source does not give it away."""
    seed = salted_hmac("daily sea", day.isoformat(), algorithm="sha256").hexdigest()
    rules = waters_of(day).rules
    return codec.encode_game(Game.hunt(rules, arrange_fleet(rules, Random(seed))))
