from django.urls import path

from games.classroom import views

urlpatterns = [
    path("lesson/", views.lesson, name="lesson"),
    path("lesson/link/", views.lesson_link, name="lesson-link"),
    path("lesson/sheet/", views.sheet, name="lesson-sheet"),
    path("clear/", views.clear_device, name="clear-device"),
]
