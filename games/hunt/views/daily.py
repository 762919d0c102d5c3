"""Today's sea, the earlier ones, and the calendar of them."""

from datetime import date
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.analysis.asking import asker_of
from games.http import HtmxRequest, no_store
from games.hunt import daily, tries
from games.hunt.daily_record import DailyRecord
from games.hunt.daily_result import DailyResult
from games.hunt.description import SeaDescription
from games.hunt.models import DailySea
from games.hunt.views.hunting import HuntView
from games.hunt.week import waters_of
from games.people import limits
from games.people.owners import Owner, claim_owner
from games.review.pages.waiting import Waiting


@require_safe
@no_store
def today(request: HtmxRequest) -> HttpResponse:
    # A hunt is played at its own day's URL, where it stays when midnight passes.
    return redirect(daily.url_of(daily.today()))


class DailySeaView(HuntView):
    kind = "daily"
    result_class = DailyResult

    @property
    def day(self) -> date:
        day: date = self.kwargs["day"]
        return day

    @property
    def url(self) -> str:
        return daily.url_of(self.day)

    def find_target(self) -> DailySea | None:
        return DailySea.objects.filter(day=self.day).first() if daily.is_open(self.day) else None

    def names(self) -> tuple[str, str]:
        is_today = self.day == daily.today()
        return "", _("Daily sea") if is_today else date_format(self.day, "MONTH_DAY_FORMAT")

    def review_columns(self) -> dict[str, Any]:
        return {"day": self.day, "is_practice": not self.hunt.is_listed}

    def start_page(self) -> HttpResponse:
        if not daily.is_open(self.day):
            return render(self.request, "hunt/no_sea.html", status=404)
        waters = waters_of(self.day)
        context = {
            "day": self.day,
            "name": waters.name,
            "description": SeaDescription(self.target.rules if self.target else waters.rules),
            "record": DailyRecord(self.owner),
        }
        return render(self.request, "hunt/daily.html", context)


@require_POST
@no_store
def start(request: HtmxRequest, day: date | None = None) -> HttpResponse:
    """Without a `day` it begins today's, even from a page that was opened before midnight."""
    day = day or daily.today()
    if daily.is_open(day):
        if not limits.NEW_HUNTS.allows(request):
            return limits.too_many(request)
        tries.begin(claim_owner(request), daily.sea_of(day), is_listed=day == daily.today())
    return redirect(daily.url_of(day))


@require_safe
@no_store
def calendar(request: HtmxRequest, month: date | None = None) -> HttpResponse:
    first, last = daily.first_day().replace(day=1), daily.today().replace(day=1)
    month = month or last
    if not first <= month <= last:
        return render(request, "hunt/no_sea.html", status=404)
    record = DailyRecord(Owner.of(request))
    busy = record.measure(asker_of(request))
    neighbours = [(month + days * daily.ONE_DAY).replace(day=1) for days in (-1, 31)]
    context = {
        "month": month,
        "record": record,
        "waiting": Waiting(request.path, busy) if record.unmeasured else None,
        "weeks": record.weeks_of(month),
        "other_months": [other for other in neighbours if first <= other <= last],
    }
    return render(request, "hunt/calendar.html", context)
