from django.contrib.auth.views import LogoutView
from django.urls import path

from games.online.views import accounts, invitations, match, ranked

urlpatterns = [
    path("join/", invitations.enter_code, name="code"),
    path("match/<slug:key>/", match.play, name="match"),
    path("match/<slug:key>/adjust/", invitations.adjust, name="adjust"),
    path("match/<slug:key>/join/", invitations.join, name="join"),
    path("match/<slug:key>/poll/", match.poll, name="poll"),
    path("match/<slug:key>/resign/", match.resign, name="resign"),
    path("match/<slug:key>/log/", match.move_log, name="match-log"),
    path("ranked/", ranked.find, name="ranked"),
    path("ranked/cancel/", ranked.cancel, name="ranked-cancel"),
    path("leaderboard/", ranked.leaderboard, name="leaderboard"),
    path("players/<str:name>/", ranked.player_page, name="player"),
    path("account/sign-in/", accounts.sign_in, name="sign-in"),
    path("account/sign-up/", accounts.SignUp.as_view(), name="sign-up"),
    path("account/sign-out/", LogoutView.as_view(), name="sign-out"),
    path("account/password/", accounts.ChangePassword.as_view(), name="password"),
    path("account/delete/", accounts.delete_account, name="delete-account"),
]
