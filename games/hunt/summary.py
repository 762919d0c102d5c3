"""What the home page says of hunts."""

from django.conf import settings
from django.utils.translation import ngettext

from games.http import HtmxRequest
from games.hunt import challenges
from games.hunt.daily_record import DailyRecord
from games.people.owners import Owner


class HuntSummary:
    def __init__(self, request: HtmxRequest) -> None:
        owner = Owner.of(request)
        self.record = DailyRecord(owner)
        made = challenges.with_news(owner) if settings.ONLINE else []
        self.has_challenges = bool(made)
        self.news = [(one.get_absolute_url(), _finished(count)) for one, count in made if count]


def _finished(count: int) -> str:
    return ngettext(
        "%(count)d person has finished your challenge.",
        "%(count)d people have finished your challenge.",
        count,
    ) % {"count": count}
