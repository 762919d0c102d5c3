"""Keep one copy of each game, list it in each owner's history, and link it to its source."""

from typing import Any

from django.db import migrations

from games.play.state import review_key


def merge_copies(apps: Any, _editor: Any) -> None:
    games, entries = (apps.get_model("review", name) for name in ("FinishedGame", "HistoryEntry"))
    games.objects.filter(browser="", player=None).update(is_upload=True)
    copies = games.objects.order_by("stored_at", "pk")
    first: dict[str, int] = {}
    listed, surplus = [], []
    for pk, key, browser, player, seat, stored_at in copies.values_list(
        "pk", "key", "browser", "player", "seat", "stored_at"
    ):
        if first.setdefault(key, pk) != pk:
            surplus.append(pk)
        if browser or player:
            owner = {"browser": "" if player else browser, "player_id": player}
            listed.append(entries(game_id=first[key], seat=seat, added_at=stored_at, **owner))
    entries.objects.bulk_create(listed, batch_size=500)
    for start in range(0, len(surplus), 500):
        games.objects.filter(pk__in=surplus[start : start + 500]).delete()


def link_sources(apps: Any, _editor: Any) -> None:
    games = apps.get_model("review", "FinishedGame").objects
    unlinked = dict(games.values_list("key", "pk"))
    matches = apps.get_model("online", "Match").objects.filter(status="finished")
    sources = {
        ("online", "match"): [
            (review_key(seed), pk) for seed, pk in matches.values_list("seed", "pk")
        ],
        ("hunt", "hunt"): apps.get_model("hunt", "Hunt").objects.values_list("review_key", "pk"),
        ("rounds", "roundgame"): apps.get_model("rounds", "RoundGame").objects.values_list(
            "review_key", "pk"
        ),
    }
    content_types = apps.get_model("contenttypes", "ContentType").objects
    for (app_label, model), rows in sources.items():
        if found := [(unlinked[key], pk) for key, pk in rows if key in unlinked]:
            kind, _is_new = content_types.get_or_create(app_label=app_label, model=model)
            for game, pk in found:
                games.filter(pk=game).update(content_type=kind, object_id=pk, typed_names=["", ""])


def follow_moved_seats(apps: Any, _editor: Any) -> None:
    """A seat that moved to an account at sign-in left its review with the browser."""
    entries = apps.get_model("review", "HistoryEntry").objects
    sides = apps.get_model("online", "Side").objects.exclude(player=None)
    guests = entries.filter(player=None, game__content_type__model="match")
    for pk, match, seat in list(guests.values_list("pk", "game__object_id", "seat")):
        for side in sides.filter(match=match, seat=seat):
            entries.filter(pk=pk).update(browser="", player=side.player_id)


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0003_move_into_contests"),
        ("review", "0005_columns_for_one_copy"),
    ]

    operations = [
        migrations.RunPython(step) for step in (merge_copies, link_sources, follow_moved_seats)
    ]
