from django.urls import include, path
from django.views.generic import TemplateView

from fleetsearch import views
from games.guide.views import how_to_play

urlpatterns = [
    path("", include("games.local.urls")),
    path("", include("games.review.urls")),
    path("how-to-play/", how_to_play, name="guide"),
    path("cookies/", TemplateView.as_view(template_name="errors/cookies.html"), name="cookies"),
    path("favicon.ico", views.favicon),
]
