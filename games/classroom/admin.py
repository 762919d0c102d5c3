"""For the person hosting, who can delete a class but sees nothing of its pupils."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, QuerySet
from django.http import HttpRequest

from games.classroom.models import Classroom, StoredLesson


@admin.register(Classroom)
class ClassroomAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["__str__", "title", "used_at", "activity", "size"]
    fields = ["title", "opened_at", "used_at", "activity"]
    search_fields = ["code__exact", "title"]
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Classroom]:
        classrooms: QuerySet[Classroom] = super().get_queryset(request)
        return classrooms.annotate(pupil_count=Count("contest__devices__entrants"))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Classroom | None = None) -> bool:
        return False

    @admin.display(description="Pupils")
    def size(self, classroom: Any) -> int:
        return int(classroom.pupil_count)

    def delete_model(self, request: HttpRequest, obj: Classroom) -> None:
        Classroom.objects.filter(pk=obj.pk).delete_whole()

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Classroom]) -> None:
        for classroom in queryset:
            self.delete_model(request, classroom)


@admin.register(StoredLesson)
class StoredLessonAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["__str__", "used_at"]
    fields = ["key", "used_at", "typed_choices"]
    search_fields = ["key__exact"]
    view_on_site = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: StoredLesson | None = None) -> bool:
        return False
