from django.urls import path

from games.local import starting
from games.local.views import LocalGameView

urlpatterns = [
    path("play/", LocalGameView.as_view(), name="play"),
    path("log/", LocalGameView.as_view(part="log"), name="log"),
    path("restart/", starting.restart, name="restart"),
    path("record/reset/", starting.reset_record, name="reset-record"),
]
