from django.urls import path

from games.local.views import game, home

urlpatterns = [
    path("", home.home, name="home"),
    path("settings/", home.save_settings, name="settings"),
    path("start/", home.start, name="start"),
    path("restart/", home.restart, name="restart"),
    path("record/reset/", home.reset_record, name="reset-record"),
    path("play/", game.play, name="play"),
    path("log/", game.move_log, name="log"),
]
