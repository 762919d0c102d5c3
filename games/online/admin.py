"""For the person hosting, who may be playing too: no fleet and no match's secret shows here."""

from django.conf import settings
from django.contrib import admin, messages
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.forms import AdminUserCreationForm
from django.db import transaction
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest
from django.utils import timezone

from games.online import nicknames, referee
from games.online.models import STANDING, Match, Nickname, Player, Side
from games.people import belongings
from games.people.name_admin import NameSearch, NameSearchAdmin


@admin.register(Player)
class PlayerAdmin(NameSearch, UserAdmin):  # type: ignore[type-arg]
    add_form = AdminUserCreationForm
    list_display = ["username", "rating", "games", "wins", "is_active", "last_login"]
    list_filter = ["is_active", "is_staff"]
    search_fields = ["username"]
    whole_fields = ("username",)
    readonly_fields = [*STANDING, "last_login"]
    fieldsets = [
        (None, {"fields": ["username", "password", "last_login"]}),
        ("Standing", {"fields": STANDING}),
        ("Permissions", {"fields": ["is_active", "is_staff", "is_superuser", "groups"]}),
    ]

    def view_on_site(self, obj: Player) -> str | None:
        return obj.get_absolute_url() if settings.STRANGERS else None

    def save_model(
        self, request: HttpRequest, obj: Player, form: "ModelForm[Player]", change: bool
    ) -> None:
        # The matches are locked before the player, as when a match ends.
        if change and not obj.is_active:
            belongings.suspend_account(obj)
        super().save_model(request, obj, form, change)
        Side.objects.filter(player=obj).announce()

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        belongings.delete_account(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        for player in queryset:
            self.delete_model(request, player)


class SideInline(admin.TabularInline):  # type: ignore[type-arg]
    model = Side
    fields = readonly_fields = ("seat", "name", "player", "has_won", "rating", "rating_change")
    can_delete = False
    max_num = 0


@admin.register(Match)
class MatchAdmin(NameSearchAdmin):
    list_display = ["__str__", "players", "status", "ranked", "changed_at"]
    list_filter = ["status", "ranked"]
    search_fields = ["sides__nickname", "sides__player__username"]
    whole_fields = ("sides__nickname", "sides__player__username")
    fields = readonly_fields = ("status", "why_void", "ranked", "why_unranked", "changed_at")
    inlines = [SideInline]
    actions = ["void"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return Match.with_names()

    def delete_model(self, request: HttpRequest, obj: Match) -> None:
        self.delete_queryset(request, Match.objects.filter(pk=obj.pk))

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> None:
        Side.objects.filter(match__in=queryset).announce()
        queryset.delete()

    def players(self, match: Match) -> str:
        return " – ".join(map(str, match.seats.values()))

    @admin.action(description="Void the selected unfinished matches", permissions=["change"])
    def void(self, request: HttpRequest, queryset: QuerySet[Match]) -> None:
        now, keys, voided = timezone.now(), list(queryset.values_list("key", flat=True)), 0
        for key in keys:
            with referee.locked(key, now) as match:
                if match.status in {Match.Status.OPEN, Match.Status.PLAYING}:
                    referee.void(match, Match.Void.BY_THE_HOST, now)
                    voided += 1
        if voided:
            self.message_user(request, f"Matches made void: {voided}.", messages.SUCCESS)
        if ended := len(keys) - voided:
            message = f"Matches left alone, as they had already ended: {ended}."
            self.message_user(request, message, messages.WARNING)


@admin.register(Nickname)
class NicknameAdmin(NameSearchAdmin):
    """It lists the names that guests have typed, newest first."""

    list_display = ["nickname", "match", "is_live"]
    list_display_links = None
    search_fields = whole_fields = ("nickname",)
    fields = readonly_fields = ("nickname",)
    actions = ["remove"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Nickname]:
        guests = super().get_queryset(request).filter(has_made_up_name=False)
        return guests.exclude(nickname="").select_related("match")

    def has_delete_permission(self, request: HttpRequest, obj: Nickname | None = None) -> bool:
        return False

    @admin.action(description="Remove the selected nicknames", permissions=["change"])
    def remove(self, request: HttpRequest, queryset: QuerySet[Nickname]) -> None:
        sides = list(queryset)
        for side in sides:
            nicknames.remove_nickname(side)
        self.message_user(request, f"Nicknames removed: {len(sides)}.", messages.SUCCESS)
