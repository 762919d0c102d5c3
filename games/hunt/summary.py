"""What the home page says of hunts."""

from django.conf import settings

from games.http import HtmxRequest
from games.hunt import challenges
from games.hunt.daily_record import DailyRecord
from games.people.owners import Owner


class HuntSummary:
    def __init__(self, request: HtmxRequest) -> None:
        owner = Owner.of(request)
        self.record = DailyRecord(owner)
        self.offers_challenges = settings.ONLINE
        self.has_challenges = settings.ONLINE and challenges.made_by(owner).exists()
