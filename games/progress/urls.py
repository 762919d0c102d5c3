from django.urls import path

from games.progress import views

urlpatterns = [
    path("progress/", views.progress, name="progress"),
    path("progress/figures/", views.progress, {"is_working": True}, name="progress-figures"),
]
