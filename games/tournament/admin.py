"""For the person hosting, who can erase a title or a name, or delete a tournament."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.people.name_admin import NameSearchAdmin
from games.tournament import referee, roster
from games.tournament.models import Entry, Tournament


@admin.register(Tournament)
class TournamentAdmin(NameSearchAdmin):
    list_display = ["__str__", "title", "format", "changed_at"]
    fields = readonly_fields = ("title", "format", "pace", "opened_at", "changed_at")
    search_fields = ["title"]
    whole_fields = ("title", "code", "key")
    search_help_text = "Part of a title, a code without its space, or the key in a link."
    actions = ["erase_titles"]

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Its players go with it, although they cannot be deleted one by one."""
        listed, counts, _permissions, protected = super().get_deleted_objects(objs, request)
        return listed, counts, set(), protected

    def delete_model(self, request: HttpRequest, obj: Tournament) -> None:
        Tournament.objects.filter(pk=obj.pk).delete_whole()

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Tournament]) -> None:
        for tournament in queryset:
            self.delete_model(request, tournament)

    @admin.action(description="Erase the selected titles", permissions=["change"])
    def erase_titles(self, request: HttpRequest, queryset: QuerySet[Tournament]) -> None:
        for tournament in queryset:
            with referee.locked(tournament, timezone.now()) as locked:
                referee.retitle(locked, "")
        self.message_user(request, f"Titles erased: {len(queryset)}.")


@admin.register(Entry)
class EntryAdmin(NameSearchAdmin):
    list_display = ["name", "tournament", "leaving"]
    list_display_links = None
    list_select_related = ["entrant", "tournament"]
    fields = readonly_fields = ("name",)
    search_fields = ["entrant__name"]
    whole_fields = ("entrant__name", "tournament__code", "tournament__key")
    actions = ["erase_names"]

    def has_delete_permission(self, request: HttpRequest, obj: Entry | None = None) -> bool:
        return False

    @admin.action(description="Erase the selected names", permissions=["change"])
    def erase_names(self, request: HttpRequest, queryset: QuerySet[Entry]) -> None:
        for entry in queryset:
            with referee.locked(entry.tournament, timezone.now()) as locked:
                roster.erase_name(locked, entry)
        self.message_user(request, f"Names erased: {len(queryset)}.")
