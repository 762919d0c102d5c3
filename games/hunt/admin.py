"""For the person hosting, who may be hunting too: nicknames show here, and no fleet does."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.hunt.models import Challenge, Hunt
from games.people.models import Named
from games.people.name_admin import NameSearchAdmin


class NicknameAdmin(NameSearchAdmin):
    list_display = ["__str__", "name", "player", "created_at"]
    list_select_related = ["player"]
    fields = readonly_fields = ("name", "player", "created_at")
    ordering = ["-created_at"]
    search_fields = ["nickname", "player__username"]
    search_help_text = "A nickname, or the last part of a challenge’s link."
    actions = ["erase_nicknames"]

    @admin.action(description="Erase the selected nicknames", permissions=["change"])
    def erase_nicknames(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        self.message_user(request, f"Nicknames erased: {queryset.update(**Named.NAMELESS)}.")


@admin.register(Challenge)
class ChallengeAdmin(NicknameAdmin):
    whole_fields = ("nickname", "player__username", "key")


@admin.register(Hunt)
class HuntAdmin(NicknameAdmin):
    whole_fields = ("nickname", "player__username", "target__challenge__key")
    list_filter = [("nickname", admin.EmptyFieldListFilter)]
