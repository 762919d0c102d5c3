"""The base of the admin's lists in which a host finds a name."""

from typing import Any

from django.contrib import admin
from django.db.models import Max, Q, QuerySet
from django.http import HttpRequest

# No index finds part of a name, so that search is kept to the newest rows.
NEWEST = 10_000


class NameSearch(admin.ModelAdmin):  # type: ignore[type-arg]
    """It finds any part of the `search_fields` in new rows, and the `whole_fields` in all."""

    whole_fields: tuple[str, ...] = ()
    search_help_text = f"Part of a name finds the newest {NEWEST:,}, and a whole name finds all."
    show_full_result_count = False

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Any], search_term: str
    ) -> tuple[QuerySet[Any], bool]:
        if not (term := search_term.strip()):
            return queryset, False
        rows = self.model._default_manager.order_by()
        newest = rows.filter(pk__gt=(rows.aggregate(last=Max("pk"))["last"] or 0) - NEWEST)
        searches = [super().get_search_results(request, newest, term)[0]]
        searches += [rows.filter(Q((field, term))) for field in self.whole_fields]
        keys = {key for found in searches for key in found.values_list("pk", flat=True)[:NEWEST]}
        return queryset.filter(pk__in=sorted(keys)[-NEWEST:]), False


class NameSearchAdmin(NameSearch):
    """Its rows are changed by its actions only."""

    view_on_site = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, *args: Any) -> None:
        """Nothing here is editable, and saving the row as it was read could undo a move."""
