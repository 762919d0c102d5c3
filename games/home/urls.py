from functools import partial

from django.conf import settings
from django.urls import path

from games.home import clearing, joining, views
from games.hunt.views.hiding import hide
from games.local.starting import start
from games.online.views.invitations import invite
from games.tournament.views.planning import organise

urlpatterns = [
    path("", views.home, name="home"),
    path("settings/", views.save_settings, name="settings"),
    path("start/", views.begin, {"mode": start}, name="start"),
    path("play-now/", views.begin, {"mode": partial(start, play_now=True)}, name="play-now"),
    path("clear/", clearing.clear_device, name="clear-device"),
]
if settings.STRANGERS:
    urlpatterns += [path("meanwhile/", views.meanwhile, name="meanwhile")]
if settings.ONLINE:
    urlpatterns += [
        path("join/", joining.enter_code, name="code"),
        path("invite/", views.begin, {"mode": invite}, name="invite"),
        path("hide/", views.begin, {"mode": hide}, name="hide"),
        path("organise/", views.begin, {"mode": organise}, name="organise"),
    ]
