"""For the person hosting, who may be playing too: no fleet and no match's secret shows here."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminUserCreationForm
from django.db.models import QuerySet
from django.http import HttpRequest

from games.online import lobby, referee
from games.online.models import STANDING, Match, Player, Side
from games.play.clock import current_datetime


@admin.register(Player)
class PlayerAdmin(UserAdmin):  # type: ignore[type-arg]
    add_form = AdminUserCreationForm
    list_display = ["username", "rating", "games", "wins", "is_active", "last_login"]
    list_filter = ["is_active", "is_staff"]
    search_fields = ["username"]
    readonly_fields = [*STANDING, "last_login"]
    fieldsets = [
        (None, {"fields": ["username", "password", "last_login"]}),
        ("Standing", {"fields": STANDING}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        lobby.close_account(obj, current_datetime())

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            self.delete_model(request, player)


class SideInline(admin.TabularInline):  # type: ignore[type-arg]
    model = Side
    fields = readonly_fields = ("seat", "name", "player", "has_won", "rating", "rating_change")
    can_delete = False
    max_num = 0


@admin.register(Match)
class MatchAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["__str__", "players", "status", "ranked", "changed_at"]
    list_filter = ["status", "ranked"]
    search_fields = ["sides__name"]
    fields = readonly_fields = ("status", "ranked", "changed_at")
    inlines = [SideInline]
    actions = ["void"]
    view_on_site = False

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return super().get_queryset(request).prefetch_related("sides")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, *args: Any) -> None:
        """Nothing here is editable, and saving the row as it was read could undo a move."""

    def players(self, match: Match) -> str:
        return " – ".join(map(str, match.seats.values()))

    @admin.action(description="Void the selected unfinished matches", permissions=["change"])
    def void(self, request: HttpRequest, queryset: QuerySet[Match]) -> None:
        now = current_datetime()
        for key in list(queryset.values_list("key", flat=True)):
            with referee.locked(key, now) as match:
                if match.status != Match.Status.FINISHED:
                    referee.void(match, now)
