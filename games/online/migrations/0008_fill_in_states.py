"""Gather each match's game, controls and deadline into one state, and give each row one owner."""

from typing import Any

from django.db import migrations
from django.db.models import Q


def fill_in_states(apps: Any, _editor: Any) -> None:
    matches = apps.get_model("online", "Match").objects
    keys = list(matches.values_list("pk", flat=True))
    for start in range(0, len(keys), 500):
        batch = list(matches.filter(pk__in=keys[start : start + 500]).prefetch_related("sides"))
        for match in batch:
            match.stored_state = state_of(match)
        matches.bulk_update(batch, ["stored_state"])


def state_of(match: Any) -> dict[str, Any]:
    old: dict[str, Any] = match.stored_state
    seats: list[dict[str, Any]] = [{}, {}]
    for side in match.sides.all():
        seat = seats[side.seat - 1]
        if side.stored_controls:
            seat["controls"] = side.stored_controls
        if side.quick is not None:
            seat["switches"] = {"quick": side.quick}
        has_searched = any(line.startswith(f"{side.seat} search") for line in old["actions"])
        seat["missed_setup"] = side.missed_setup and not has_searched
    turn_seconds = 60 if match.casual else 90 if match.ranked else 600
    seconds = old["rules"]["setup_seconds"] if match.setup_deadline else turn_seconds
    deadline = match.setup_deadline or match.idle_deadline
    return old | {
        "version": 2,
        "seed": match.seed,
        "seats": seats,
        "clock": deadline and [seconds, deadline.timestamp() - seconds],
        "turn_seconds": turn_seconds,
    }


def settle_owners(apps: Any, _editor: Any) -> None:
    sides, places = (apps.get_model("online", name).objects for name in ("Side", "QueuePlace"))
    accounts = sides.exclude(player=None)
    accounts.filter(has_made_up_name=False).update(nickname="", uses_account_name=True)
    # A ranked seat with no account is that of a deleted one.
    sides.filter(~Q(player=None) | Q(is_ranked=True)).update(browser="")
    places.exclude(player=None).update(browser="")


def keep_the_heartbeat(apps: Any, _editor: Any) -> None:
    """Every clock gets back the time that this upgrade takes."""
    for pulse in apps.get_model("online", "Pulse").objects.all()[:1]:
        apps.get_model("games", "Outage").objects.create(began_at=pulse.beat_at)


class Migration(migrations.Migration):
    dependencies = [
        ("online", "0007_columns_for_one_state"),
        ("games", "0002_limit_counts_and_outages"),
    ]

    operations = [
        migrations.RunPython(step) for step in (fill_in_states, settle_owners, keep_the_heartbeat)
    ]
