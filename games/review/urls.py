from django.urls import path

from games.review.views import history, lab, review

urlpatterns = [
    path("review/<slug:key>/", review.review, name="review"),
    path("review/<slug:key>/try/", review.retry, name="review-retry"),
    path("review/<slug:key>/summary/", review.summary, name="review-summary"),
    path("review/<slug:key>/game.txt", review.download, name="review-download"),
    path("history/", history.recent_games, name="history"),
    path("history/accuracy/", history.accuracy, name="history-accuracy"),
    path("open/", history.open_file, name="open-game"),
    path("lab/", lab.lab, name="lab"),
]
