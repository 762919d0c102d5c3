from datetime import date

from django.conf import settings
from django.urls import path, register_converter

from games.hunt.views import challenges, daily, hiding, hunting, making


class DayConverter:
    regex = "[0-9]{4}-[0-9]{2}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(text)

    def to_url(self, day: date) -> str:
        return day.isoformat()


class MonthConverter:
    regex = "[0-9]{4}-[0-9]{2}"

    def to_python(self, text: str) -> date:
        return date.fromisoformat(f"{text}-01")

    def to_url(self, day: date) -> str:
        return f"{day:%Y-%m}"


register_converter(DayConverter, "day")
register_converter(MonthConverter, "month")

urlpatterns = [
    path("daily/", daily.today, name="daily"),
    path("daily/start/", daily.start, name="daily-start"),
    path("daily/earlier/", daily.calendar, name="daily-calendar"),
    path("daily/earlier/<month:month>/", daily.calendar, name="daily-calendar"),
    path("daily/<day:day>/", daily.sea, name="daily-sea"),
    path("daily/<day:day>/start/", daily.start, name="daily-start"),
    path("daily/<day:day>/log/", daily.part, {"view": hunting.move_log}),
    path("daily/<day:day>/result/", daily.part, {"view": hunting.result}),
]
# A challenge shows strangers' nicknames, so it needs the admin in which a host can remove them.
if settings.ONLINE:
    urlpatterns += [
        path("challenges/", making.listing, name="challenges"),
        path("challenges/new/", hiding.place, name="new-challenge"),
        path("challenge/<slug:key>/", challenges.challenge, name="challenge"),
        path("challenge/<slug:key>/start/", challenges.start, name="challenge-start"),
        path("challenge/<slug:key>/log/", challenges.part, {"view": hunting.move_log}),
        path("challenge/<slug:key>/result/", challenges.part, {"view": hunting.result}),
        path("challenge/<slug:key>/return/", hiding.place, name="challenge-return"),
        path("challenge/<slug:key>/entries/", making.entries, name="challenge-entries"),
        path("challenge/<slug:key>/entries/remove/", making.remove_entry, name="remove-entry"),
        path("challenge/<slug:key>/nickname/", making.rename, name="challenge-nickname"),
        path("challenge/<slug:key>/remove/", making.remove, name="remove-challenge"),
    ]
