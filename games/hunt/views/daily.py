"""Today's sea, the earlier ones, and the calendar of them."""

from collections.abc import Callable
from datetime import date

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.http import HtmxRequest, go_to, no_store
from games.hunt import daily, flow
from games.hunt.briefing import Briefing
from games.hunt.daily_result import DailyResult
from games.hunt.forms import StartForm
from games.hunt.hunters import Hunter
from games.hunt.logbook import Logbook
from games.hunt.models import DailySea
from games.hunt.occasions import Occasion
from games.hunt.views import hunting
from games.hunt.week import waters_of


@require_safe
@no_store
def today(request: HtmxRequest) -> HttpResponse:
    # A hunt is played at its own day's address, where it stays when midnight passes.
    return redirect(daily.url_of(daily.today()))


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def sea(request: HtmxRequest, day: date) -> HttpResponse:
    if not daily.is_open(day):
        return render(request, "hunt/no_sea.html", status=404)
    stored = DailySea.objects.filter(day=day).first()
    if request.method == "POST":
        return hunting.press(request, _occasion(stored)) if stored else go_to(request, request.path)
    hunter = Hunter.of(request)
    if stored and (hunt := hunter.hunt_for(stored)):
        return hunting.show(request, _occasion(stored), hunt)
    waters = waters_of(day)
    context = {
        "day": day,
        "name": waters.name,
        "briefing": Briefing(stored.rules if stored else waters.rules),
        "logbook": Logbook(hunter),
        "form": StartForm(),
    }
    return render(request, "hunt/daily.html", context)


@require_POST
@no_store
def start(request: HtmxRequest, day: date | None = None) -> HttpResponse:
    """Without a `day` it begins today's, even from a page that was opened before midnight."""
    form, day = StartForm(request.POST), day or daily.today()
    if form.is_valid() and daily.is_open(day):
        if not hunting.may_begin(request):
            return hunting.too_many(request)
        hunter = hunting.claim_browser(request, form.cleaned_data["ticket"])
        flow.begin(hunter, daily.sea_of(day), is_listed=day == daily.today())
    return redirect(daily.url_of(day))


@no_store
def part(
    request: HtmxRequest, day: date, view: Callable[[HtmxRequest, Occasion], HttpResponse]
) -> HttpResponse:
    return view(request, _occasion(get_object_or_404(DailySea, day=day)))


@require_safe
@no_store
def calendar(request: HtmxRequest, month: date | None = None) -> HttpResponse:
    first, last = daily.first_day().replace(day=1), daily.today().replace(day=1)
    month = month or last
    if not first <= month <= last:
        return render(request, "hunt/no_sea.html", status=404)
    logbook = Logbook(Hunter.of(request))
    neighbours = [(month + days * daily.ONE_DAY).replace(day=1) for days in (-1, 31)]
    context = {
        "month": month,
        "logbook": logbook,
        "weeks": logbook.weeks_of(month),
        "other_months": [other for other in neighbours if first <= other <= last],
    }
    return render(request, "hunt/calendar.html", context)


def _occasion(stored: DailySea) -> Occasion:
    is_today = stored.day == daily.today()
    return Occasion(
        kind="daily",
        target=stored,
        title=_("Daily sea") if is_today else date_format(stored.day, "MONTH_DAY_FORMAT"),
        url=daily.url_of(stored.day),
        result=DailyResult,
        private_until=daily.end_of(stored.day),
    )
