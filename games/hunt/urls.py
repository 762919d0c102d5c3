from django.conf import settings
from django.urls import path

from games.hunt import converters  # noqa: F401
from games.hunt.views import challenges, daily, making, puzzle_sheet, puzzles
from games.hunt.views.challenges import ChallengeView
from games.hunt.views.daily import DailySeaView
from games.hunt.views.hiding import NewChallengeView
from games.hunt.views.puzzles import PuzzleView

urlpatterns = [
    path("daily/", daily.today, name="daily"),
    path("daily/start/", daily.start, name="daily-start"),
    path("daily/earlier/", daily.calendar, name="daily-calendar"),
    path("daily/earlier/<month:month>/", daily.calendar, name="daily-calendar"),
    path("daily/<day:day>/", DailySeaView.as_view(), name="daily-sea"),
    path("daily/<day:day>/start/", daily.start, name="daily-start"),
    path("daily/<day:day>/log/", DailySeaView.as_view(part="log")),
    path("daily/<day:day>/result/", DailySeaView.as_view(part="result")),
    path("puzzles/", puzzles.choose, name="puzzles"),
    path("puzzles/start/", puzzles.start_next, name="puzzles-start"),
    path("puzzles/next/", puzzles.find_next, name="next-puzzle"),
    path("puzzles/sheet/", puzzle_sheet.sheet, name="puzzle-sheet"),
    path("puzzle/<slug:key>/", PuzzleView.as_view(), name="puzzle"),
    path("puzzle/<slug:key>/start/", puzzles.start, name="puzzle-start"),
    path("puzzle/<slug:key>/log/", PuzzleView.as_view(part="log")),
]
# A challenge shows strangers' nicknames, so it needs the admin in which a host can remove them.
if settings.ONLINE:
    urlpatterns += [
        path("challenges/", making.listing, name="challenges"),
        path("challenges/new/", NewChallengeView.as_view(), name="new-challenge"),
        path("challenge/<slug:key>/", ChallengeView.as_view(), name="challenge"),
        path("challenge/<slug:key>/start/", challenges.start, name="challenge-start"),
        path("challenge/<slug:key>/log/", ChallengeView.as_view(part="log")),
        path("challenge/<slug:key>/result/", ChallengeView.as_view(part="result")),
        path("challenge/<slug:key>/return/", NewChallengeView.as_view(), name="challenge-return"),
        path("challenge/<slug:key>/entries/", making.entries, name="challenge-entries"),
        path("challenge/<slug:key>/entries/remove/", making.remove_entry, name="remove-entry"),
        path(
            "challenge/<slug:key>/link/<slug:secret>/",
            challenges.private_link,
            name="challenge-link",
        ),
        path("challenge/<slug:key>/nickname/", making.rename, name="challenge-nickname"),
        path("challenge/<slug:key>/remove/", making.remove, name="remove-challenge"),
    ]
