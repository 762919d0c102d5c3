from django.conf import settings
from django.urls import path

from games.hunt import converters  # noqa: F401
from games.hunt.views import challenges, daily, hiding, hunting, making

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
