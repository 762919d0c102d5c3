from django.conf import settings
from django.urls import URLPattern, URLResolver, include, path

from games.classroom import classes
from games.classroom.views import board, joining, lessons, pupils, teacher
from games.online.views.invitations import enter_code

_of_a_class = [
    path("", pupils.play, name="class"),
    path("join/", joining.join, name="class-join"),
    path("poll/", pupils.poll, name="class-poll"),
    path("recall/", pupils.recall, name="class-recall"),
    path("log/", pupils.move_log, name="class-log"),
    path("review/<int:number>/", pupils.review, name="class-review"),
    path("board/", board.board, name="class-board"),
    path("board/game/<int:number>/", board.watch, name="class-watch"),
    path("board/results.csv", board.results, name="class-results"),
    path("board/pupil/<int:number>/", teacher.pupil, name="class-pupil"),
    path("board/fleet/", teacher.hide_fleet, name="class-fleet"),
    path("board/link/", teacher.second_device, name="class-link"),
    path("board/link/<slug:secret>/", teacher.enter, name="class-enter"),
    path("board/delete/", teacher.delete, name="class-delete"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("lesson/", lessons.lesson, name="lesson"),
    path("lesson/link/", lessons.lesson_link, name="lesson-link"),
    path("lesson/sheet/", lessons.sheet, name="lesson-sheet"),
    path("clear/", lessons.clear_device, name="clear-device"),
]
if settings.ONLINE:
    urlpatterns += [
        path("join/", enter_code, {"elsewhere": classes.address_for}, name="code"),
        path("class/", teacher.own_classes, name="classes"),
        path("class/<slug:key>/", include(_of_a_class)),
    ]
