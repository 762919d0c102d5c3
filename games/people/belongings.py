"""What becomes of an owner's things at sign-in, and when a device or an account is given up.

Each function walks every model with an owner. Signing out needs none, as an account's rows name no
browser.
"""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.apps import apps
from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games.http import HtmxRequest
from games.people.models import Owned, OwnedQuerySet
from games.people.owners import Owner

# On a shared computer, whatever was last used before this was probably somebody else's.
RECENT = timedelta(hours=1)


def owned_models() -> list[Any]:
    """Reviews come last, as in INSTALLED_APPS, since ending a match files one."""
    return [m for m in apps.get_models() if issubclass(m, Owned) and not m._meta.proxy]


def move_to_account(request: HtmxRequest, user: Any, **details: Any) -> None:
    """What the browser has used within the hour goes to the account that signs in."""
    # Without accounts for players, this is only the host looking into the admin.
    if settings.STRANGERS:
        since = timezone.now() - RECENT
        for rows in _rows_of(Owner(request.session.browser)):
            rows.used_since(since).move_to(user)


def clear_browser(browser: str) -> None:
    for rows in _rows_of(Owner(browser)):
        rows.stop()
        rows.leave_behind()


def suspend_account(player: Any) -> None:
    """Nobody waits for an account that cannot sign in, and it keeps its things in case it may."""
    for rows in _rows_of(Owner(player_id=player.pk)):
        rows.stop()


@transaction.atomic
def delete_account(player: Any) -> None:
    for rows in _rows_of(Owner(player_id=player.pk)):
        rows.stop()
        rows.erase()
    player.delete()


def _rows_of(owner: Owner) -> Iterator[OwnedQuerySet[Any]]:
    return (model.objects.owned_by(owner) for model in owned_models())
