"""What the home page says of hunts."""

from django.conf import settings

from games.http import HtmxRequest
from games.hunt import challenges
from games.hunt.hunters import Hunter
from games.hunt.logbook import Logbook


class HuntSummary:
    def __init__(self, request: HtmxRequest) -> None:
        hunter = Hunter.of(request)
        self.logbook = Logbook(hunter)
        self.offers_challenges = settings.ONLINE
        self.has_challenges = settings.ONLINE and challenges.made_by(hunter).exists()
