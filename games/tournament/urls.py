from django.urls import include, path

from games.tournament.views import joining, organising, planning, playing, wall
from games.tournament.views.access import for_a_crowd, with_tournament
from games.tournament.views.playing import PlayerView
from games.tournament.views.watching import GameWatchView

_of_a_tournament = [
    path("", PlayerView.as_view(), name="tournament"),
    path("poll/", PlayerView.as_view(part="news"), name="tournament-poll"),
    path("recall/", PlayerView.as_view(part="recall"), name="tournament-recall"),
    path("log/", PlayerView.as_view(part="log"), name="tournament-log"),
    path("nudge/", playing.nudge),
    path("resign/", playing.resign, name="tournament-resign"),
    path("review/<int:number>/", playing.review, name="tournament-review"),
    path("join/", joining.join, name="tournament-join"),
    path("seat/", joining.seat, name="tournament-seat"),
    path("seat/<slug:secret>/", joining.take_seat, name="tournament-take-seat"),
    path("withdraw/", joining.withdraw, name="tournament-withdraw"),
    path("standings/", wall.wall, name="tournament-wall"),
    path("standings/start/", organising.start, name="tournament-start"),
    path(
        "game/<int:number>/",
        for_a_crowd(with_tournament(GameWatchView.as_view())),
        name="tournament-watch",
    ),
    path("results.csv", wall.download, name="tournament-results"),
    path("manage/", organising.manage, name="tournament-manage"),
    path("manage/player/<int:number>/", organising.player, name="tournament-player"),
    path("manage/game/<int:number>/", organising.result, name="tournament-result"),
    path("manage/end/", organising.end, name="tournament-end"),
    path("manage/delete/", organising.delete, name="tournament-delete"),
    path("manage/link/<slug:secret>/", organising.enter, name="tournament-enter"),
]

urlpatterns = [
    path("tournament/", planning.plan, name="tournaments"),
    path("tournament/new/", planning.create, name="tournament-new"),
    path("tournament/<slug:key>/", include(_of_a_tournament)),
]
