"""How often one network address may guess or create.

The counts are in the database, so that they hold across workers, servers and restarts. A class of
forty shares one address, so each limit is several times what forty pupils need.
"""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.http import client_address
from games.models import Tally

WINDOW = timedelta(minutes=10)


@dataclass
class Limit:
    """`amount` times in a `window`, which opens with the first."""

    name: str
    amount: int
    window: timedelta = WINDOW

    def is_spent(self, request: HttpRequest) -> bool:
        tally = Tally.objects.filter(key=self._key(request), ends_at__gt=timezone.now())
        return tally.filter(count__gte=self.amount).exists()

    def spend(self, request: HttpRequest) -> None:
        key, now = self._key(request), timezone.now()
        tally = Tally.objects.filter(key=key)
        if not tally.filter(ends_at__gt=now).update(count=F("count") + 1):
            tally.filter(ends_at__lte=now).delete()
            Tally.objects.get_or_create(key=key, defaults={"ends_at": now + self.window})
            tally.update(count=F("count") + 1)

    def allows(self, request: HttpRequest) -> bool:
        """Spends one if it does."""
        if self.is_spent(request):
            return False
        self.spend(request)
        return True

    def _key(self, request: HttpRequest) -> str:
        return salted_hmac(self.name, client_address(request), algorithm="sha256").hexdigest()


def expire() -> None:
    Tally.objects.filter(ends_at__lte=timezone.now()).delete()
