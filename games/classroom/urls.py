from django.conf import settings
from django.urls import URLPattern, URLResolver, include, path

from games.classroom.results_file import write_report, write_results
from games.classroom.views import board, joining, lessons, pupils, teacher
from games.classroom.views.access import for_teacher
from games.classroom.views.hiding import ClassFleetView
from games.classroom.views.pupils import PupilView
from games.classroom.views.watching import ClassWatchView

_of_a_class = [
    path("", PupilView.as_view(), name="class"),
    path("join/", joining.join, name="class-join"),
    path("return/", joining.come_back, name="class-return"),
    path("leave/", joining.leave, name="class-leave"),
    path("poll/", PupilView.as_view(part="news"), name="class-poll"),
    path("recall/", PupilView.as_view(part="recall"), name="class-recall"),
    path("log/", PupilView.as_view(part="log"), name="class-log"),
    path("review/<int:number>/", pupils.review, name="class-review"),
    path("board/", board.board, name="class-board"),
    path("board/game/<int:number>/", for_teacher(ClassWatchView.as_view()), name="class-watch"),
    path(
        "board/results.csv",
        board.download,
        {"kind": "class", "write": write_results},
        name="class-results",
    ),
    path(
        "board/report.csv",
        board.download,
        {"kind": "report", "write": write_report},
        name="class-report-file",
    ),
    path("board/report/", teacher.report, name="class-report"),
    path("board/lesson/", teacher.change_lesson, name="class-lesson"),
    path("board/homework/", teacher.homework, name="class-homework"),
    path("board/pupils/", teacher.pupils, name="class-pupils"),
    path("board/cards/", teacher.cards, name="class-cards"),
    path("board/pupil/<int:number>/", teacher.pupil, name="class-pupil"),
    path("board/fleet/", ClassFleetView.as_view(), name="class-fleet"),
    path("board/link/", teacher.second_device, name="class-link"),
    path("board/link/<slug:secret>/", teacher.enter, name="class-enter"),
    path("board/watchers/", board.watchers, name="class-watchers"),
    path("board/delete/", teacher.delete, name="class-delete"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("teachers/", lessons.cards, name="teachers"),
    path("l/<slug:key>/", lessons.stored_lesson, name="stored-lesson"),
    path("lesson/", lessons.lesson, name="lesson"),
    path("lesson/link/", lessons.lesson_link, name="lesson-link"),
    path("lesson/sheet/", lessons.sheet, name="lesson-sheet"),
]
if settings.ONLINE:
    urlpatterns += [
        path("class/", teacher.own_classes, name="classes"),
        path("board/<slug:key>/", board.watched_board, name="class-watched"),
        path("class/<slug:key>/", include(_of_a_class)),
    ]
