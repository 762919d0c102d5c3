from django.urls import path

from games.local import views

urlpatterns = [
    path("play/", views.play, name="play"),
    path("log/", views.move_log, name="log"),
    path("restart/", views.restart, name="restart"),
    path("record/reset/", views.reset_record, name="reset-record"),
]
