"""For the person hosting, who may be hunting too: nicknames show here, and no fleet does."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.hunt.models import Challenge, Hunt


class NicknameAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["__str__", "name", "player", "created_at"]
    list_select_related = ["player"]
    fields = readonly_fields = ("name", "player", "created_at")
    ordering = ["-created_at"]
    actions = ["erase_nicknames"]
    view_on_site = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, *args: Any) -> None:
        """Nothing here is editable, and saving the row as it was read could undo a search."""

    @admin.action(description="Erase the selected nicknames", permissions=["change"])
    def erase_nicknames(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        self.message_user(request, f"Nicknames erased: {queryset.update(name='')}.")


@admin.register(Challenge)
class ChallengeAdmin(NicknameAdmin):
    search_fields = ["name", "key__exact"]
    search_help_text = "A nickname, or the last part of a challenge’s link."


@admin.register(Hunt)
class HuntAdmin(NicknameAdmin):
    search_fields = ["name", "target__challenge__key__exact"]
    search_help_text = ChallengeAdmin.search_help_text
    list_filter = [("name", admin.EmptyFieldListFilter)]
