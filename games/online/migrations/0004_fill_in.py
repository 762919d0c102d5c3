"""Work out the new columns for what release 0.1 stored, and mend the names that it left stale."""

from datetime import timedelta
from typing import Any

from django.db import migrations
from django.db.models import Count, F, OuterRef, Subquery
from django.utils import timezone

from games.people.names import look_key
from games.play.state import review_key


def fill_in_players(apps: Any, _editor: Any) -> None:
    """Of accounts that look the same, the oldest gets the key. All of them still sign in."""
    players, sides = (apps.get_model("online", name).objects for name in ("Player", "Side"))
    rated = sides.filter(rating__isnull=False).exclude(player=None).values_list("player")
    # Each count includes the player. An opponent who has since gone cannot be counted.
    met = dict(rated.annotate(count=Count("match__sides__player", distinct=True)))
    taken = set()
    for pk, name in players.order_by("pk").values_list("pk", "username"):
        key = look_key(name)
        players.filter(pk=pk).update(
            look_key=None if key in taken else key, opponents=met.get(pk, 1) - 1
        )
        taken.add(key)


def fill_in_matches(apps: Any, _editor: Any) -> None:
    matches, sides = (apps.get_model("online", name).objects for name in ("Match", "Side"))
    matches.filter(status__in=["finished", "void"]).update(ended_at=F("changed_at"))
    offers = sides.filter(wants_rematch=True, match__rematch=None)
    for pk, made_at in offers.values_list("pk", "match__changed_at"):
        sides.filter(pk=pk).update(seen_at=made_at, rematch_until=made_at + timedelta(minutes=1))
    # One fleet is confirmed, and no clock was running on the other.
    for match in matches.filter(status="playing", setup_deadline=None, idle_deadline=None):
        if match.state["actions"]:
            match.idle_deadline = timezone.now() + timedelta(minutes=10)
            match.save(update_fields=["idle_deadline"])


def mend_names(apps: Any, _editor: Any) -> None:
    players, sides = (apps.get_model("online", name).objects for name in ("Player", "Side"))
    current = players.filter(pk=OuterRef("player")).values("username")
    sides.exclude(player=None).update(name=Subquery(current))
    seats = sides.filter(match__status="finished").values_list("match__seed", "seat", "name")
    names = {(review_key(seed), seat): name for seed, seat, name in seats.iterator()}
    copies = apps.get_model("review", "FinishedGame").objects.filter(opponent="online")
    for pk, key, stored in copies.values_list("pk", "key", "names"):
        right = [names.get((key, seat), name) for seat, name in enumerate(stored, 1)]
        if right != stored:
            copies.filter(pk=pk).update(names=right)


class Migration(migrations.Migration):
    dependencies = [("online", "0003_strangers"), ("review", "0001_initial")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (fill_in_players, fill_in_matches, mend_names)
    ]
