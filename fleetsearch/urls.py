from django.conf import settings
from django.contrib import admin
from django.urls import include, path
from django.views.generic import TemplateView

from fleetsearch import views
from games.guide.views import how_to_play

handler500 = views.server_error

urlpatterns = [
    path("", include("games.home.urls")),
    path("", include("games.local.urls")),
    path("", include("games.hunt.urls")),
    path("", include("games.review.urls")),
    path("", include("games.classroom.urls")),
    path("", include("games.progress.urls")),
    path("language/", views.switch_language, name="set_language"),
    path("how-to-play/", how_to_play, name="guide"),
    path("cookies/", TemplateView.as_view(template_name="errors/cookies.html"), name="cookies"),
    path("privacy/", views.privacy, name="privacy"),
    path("app.webmanifest", views.manifest, name="manifest"),
    path("favicon.ico", views.favicon),
]
if settings.ONLINE:
    urlpatterns += [
        path("", include("games.online.urls")),
        path("", include("games.tournament.urls")),
        path("admin/", admin.site.urls),
    ]
