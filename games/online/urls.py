from django.conf import settings
from django.contrib.auth.views import LogoutView
from django.urls import path

from games.online.views import accounts, invitations, links, match, standings, waiting, watching
from games.online.views.match import MatchView

urlpatterns = [
    path("match/<slug:key>/", MatchView.as_view(), name="match"),
    path("match/<slug:key>/adjust/", invitations.adjust, name="adjust"),
    path("match/<slug:key>/clock/", invitations.set_clock, name="set-clock"),
    path("match/<slug:key>/join/", invitations.join, name="join"),
    path("match/<slug:key>/poll/", MatchView.as_view(part="news"), name="poll"),
    path("match/<slug:key>/away/", match.away, name="away"),
    path("match/<slug:key>/resign/", match.resign, name="resign"),
    path("match/<slug:key>/log/", MatchView.as_view(part="log"), name="match-log"),
    path("match/<slug:key>/nudge/", links.nudge, name="nudge"),
    path("match/<slug:key>/seat/", links.seat, name="seat"),
    path("match/<slug:key>/seat/<slug:secret>/", links.take_seat, name="take-seat"),
    path("match/<slug:key>/watchers/", links.watchers, name="watchers"),
    path("match/<slug:key>/watchers/end/", links.end_watching, name="end-watching"),
    path("watch/<slug:key>/", watching.MatchWatchView.as_view(), name="watch"),
    path("watch/<slug:key>/away/", watching.away),
]
if settings.STRANGERS:
    urlpatterns += [
        path("someone/", waiting.find, {"ranked": False}, name="someone"),
        path("someone/cancel/", waiting.cancel, {"ranked": False}, name="someone-cancel"),
        path("ranked/", waiting.find, {"ranked": True}, name="ranked"),
        path("ranked/cancel/", waiting.cancel, {"ranked": True}, name="ranked-cancel"),
        path("waiting/", waiting.strip, name="queue-strip"),
        path("leaderboard/", standings.leaderboard, name="leaderboard"),
        path("players/<str:name>/", standings.player_page, name="player"),
        path("account/sign-in/", accounts.sign_in, name="sign-in"),
        path("account/sign-up/", accounts.SignUp.as_view(), name="sign-up"),
        path("account/sign-out/", LogoutView.as_view(), name="sign-out"),
        path("account/password/", accounts.ChangePassword.as_view(), name="password"),
        path("account/delete/", accounts.delete_account, name="delete-account"),
    ]
