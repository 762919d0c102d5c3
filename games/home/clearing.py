"""Clear this device, which first asks about whatever would outlive it."""

from datetime import datetime
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import logout
from django.http import HttpResponse
from django.middleware.csrf import rotate_token
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.classroom import classes
from games.http import HtmxRequest, no_store, shareable_url
from games.hunt import challenges
from games.people import belongings
from games.people.owners import Owner
from games.tournament import roster
from games.tournament.models import Entry, Tournament


class Leftover(NamedTuple):
    """Something, such as a class, would outlast the clearing unless its `key` is posted."""

    key: str
    title: str
    made_at: datetime
    private_link: str


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def clear_device(request: HtmxRequest) -> HttpResponse:
    browser = Owner(request.session.browser)
    made, taught = challenges.made_by(browser), classes.taught_by(browser, timezone.now())
    organised, entries = Tournament.objects.organised_by(browser), Entry.objects.played_by(browser)
    if request.method == "POST":
        ticked = set(request.POST.getlist("delete"))
        made.filter(pk__in=[one.pk for one in made if one.key in ticked]).delete()
        taught.filter(pk__in=[one.pk for one in taught if one.key in ticked]).delete_whole()
        for entry in (one for one in entries if one.key in ticked):
            roster.forget(entry, timezone.now())
        organised.filter(pk__in=[one.pk for one in organised if one.key in ticked]).delete_whole()
        belongings.clear_browser(browser.browser)
        request.session.clear()
        logout(request)
        # An old page's token would give the next player this browser's name again.
        rotate_token(request)
        messages.success(request, _("This device is cleared and ready for the next player."))
        return redirect("home")
    rows: list[tuple[Any, str, datetime]] = [
        *((one, _("Challenge"), one.created_at) for one in made),
        *((one, one.name, one.opened_at) for one in (*taught, *organised)),
        *((one, _name_seat(one), one.tournament.opened_at) for one in entries),
    ]
    leftovers = [
        Leftover(row.key, title, made_at, shareable_url(request, row.private_url))
        for row, title, made_at in (rows if settings.ONLINE else ())
    ]
    return render(
        request, "home/clear.html", {"leftovers": leftovers, "is_online": settings.ONLINE}
    )


def _name_seat(entry: Entry) -> str:
    return _("Your seat in %(tournament)s") % {"tournament": entry.tournament.name}
