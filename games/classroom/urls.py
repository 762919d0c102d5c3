from django.conf import settings
from django.urls import URLPattern, URLResolver, include, path

from games.classroom.views import board, joining, lessons, pupils, teacher
from games.classroom.views.hiding import ClassFleetView
from games.classroom.views.pupils import PupilView

_of_a_class = [
    path("", PupilView.as_view(), name="class"),
    path("join/", joining.join, name="class-join"),
    path("poll/", PupilView.as_view(part="news"), name="class-poll"),
    path("recall/", PupilView.as_view(part="recall"), name="class-recall"),
    path("log/", PupilView.as_view(part="log"), name="class-log"),
    path("review/<int:number>/", pupils.review, name="class-review"),
    path("board/", board.board, name="class-board"),
    path("board/game/<int:number>/", board.watch, name="class-watch"),
    path("board/results.csv", board.results, name="class-results"),
    path("board/pupil/<int:number>/", teacher.pupil, name="class-pupil"),
    path("board/fleet/", ClassFleetView.as_view(), name="class-fleet"),
    path("board/link/", teacher.second_device, name="class-link"),
    path("board/link/<slug:secret>/", teacher.enter, name="class-enter"),
    path("board/delete/", teacher.delete, name="class-delete"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("lesson/", lessons.lesson, name="lesson"),
    path("lesson/link/", lessons.lesson_link, name="lesson-link"),
    path("lesson/sheet/", lessons.sheet, name="lesson-sheet"),
]
if settings.ONLINE:
    urlpatterns += [
        path("class/", teacher.own_classes, name="classes"),
        path("class/<slug:key>/", include(_of_a_class)),
    ]
