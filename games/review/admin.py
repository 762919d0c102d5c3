"""The names in reviews that no match, hunt or class looks after."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.people.name_admin import NameSearchAdmin
from games.review.models import FinishedGame


@admin.register(FinishedGame)
class ReviewAdmin(NameSearchAdmin):
    list_display = ["__str__", "players", "stored_at"]
    fields = readonly_fields = ("players", "stored_at")
    search_fields = ["typed_names__0", "typed_names__1"]
    whole_fields = ("key",)
    search_help_text = "A name in a recent review, or the key in a review’s link."
    actions = ["erase_names"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[FinishedGame]:
        return super().get_queryset(request).exclude(typed_names=["", ""])

    def players(self, finished: FinishedGame) -> str:
        return " – ".join(finished.typed_names)

    @admin.action(description="Erase the names in the selected reviews", permissions=["change"])
    def erase_names(self, request: HttpRequest, queryset: QuerySet[FinishedGame]) -> None:
        self.message_user(request, f"Reviews changed: {queryset.update(typed_names=['', ''])}.")
