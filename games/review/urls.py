from django.urls import path
from django.views.generic import RedirectView

urlpatterns = [
    path("review/<slug:key>/", RedirectView.as_view(url="/"), name="review"),
    path("history/", RedirectView.as_view(url="/"), name="history"),
    path("lab/", RedirectView.as_view(url="/"), name="lab"),
]
