"""How often one network address may guess or create.

The counts are in the database, so that they hold across workers, servers and restarts. A whole
school may share one address, so each limit is above what a school needs.
"""

from dataclasses import dataclass
from datetime import datetime, timedelta
from http import HTTPStatus

from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.http import client_address
from games.models import LimitCount
from games.sweeping import delete_in_batches

WINDOW = timedelta(minutes=10)


@dataclass
class Limit:
    """Something may happen `amount` times in a `window`, which opens with the first."""

    name: str
    amount: int
    window: timedelta = WINDOW

    def is_spent(self, request: HttpRequest) -> bool:
        counted = LimitCount.objects.filter(key=self._key(request), ends_at__gt=timezone.now())
        return counted.filter(count__gte=self.amount).exists()

    def spend(self, request: HttpRequest) -> None:
        key, now = self._key(request), timezone.now()
        counted = LimitCount.objects.filter(key=key)
        if not counted.filter(ends_at__gt=now).update(count=F("count") + 1):
            counted.filter(ends_at__lte=now).delete()
            LimitCount.objects.get_or_create(key=key, defaults={"ends_at": now + self.window})
            counted.update(count=F("count") + 1)

    def allows(self, request: HttpRequest) -> bool:
        """Spend one, if any is left."""
        if self.is_spent(request):
            return False
        self.spend(request)
        return True

    def _key(self, request: HttpRequest) -> str:
        return salted_hmac(self.name, client_address(request), algorithm="sha256").hexdigest()


NEW_SESSIONS = Limit("sessions", 1_200)
NEW_HUNTS = Limit("hunts", 1_000)
NEW_CHALLENGES = Limit("challenges", 200)
NEW_CLASSES = Limit("classes", 200)
NEW_LESSONS = Limit("lessons", 200)
NEW_MATCHES = Limit("matches", 200)
NEW_TOURNAMENTS = Limit("tournaments", 50)
NEW_ACCOUNTS = Limit("accounts", 100)
QUEUE_ENTRIES = Limit("queue", 1_000)
UPLOADS = Limit("uploads", 120, timedelta(minutes=1))
WRONG_CODES = Limit("codes", 200)
WRONG_PERSONAL_CODES = Limit("personal codes", 300)
WRONG_PASSWORDS = Limit("passwords", 300)


def too_many(request: HttpRequest, template: str = "errors/too_many.html") -> HttpResponse:
    response = render(request, template, status=HTTPStatus.TOO_MANY_REQUESTS)
    response["Retry-After"] = WINDOW.seconds
    return response


def expire(now: datetime) -> None:
    delete_in_batches(LimitCount.objects.filter(ends_at__lte=now))
