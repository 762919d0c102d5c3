"""Give each hunt one state, each challenge a secret of its own, and both one owner."""

from secrets import token_hex
from typing import Any

from django.db import migrations

from games.people.names import look_alike
from games.play.old_formats import PLAIN_PRESENTATION


def fill_in_states(apps: Any, _editor: Any) -> None:
    hunts = apps.get_model("hunt", "Hunt").objects
    keys = list(hunts.values_list("pk", flat=True))
    for start in range(0, len(keys), 500):
        batch = list(hunts.filter(pk__in=keys[start : start + 500]).select_related("target"))
        for hunt in batch:
            hunt.stored_state, hunt.moved_at = state_of(hunt), hunt.created_at
        hunts.bulk_update(batch, ["stored_state", "moved_at"])


def state_of(hunt: Any) -> dict[str, Any]:
    record = hunt.target.record
    hunter = {"switches": {"quick": hunt.is_quick}}
    if hunt.stored_controls:
        hunter["controls"] = hunt.stored_controls
    return {
        "presentation": PLAIN_PRESENTATION,
        **record,
        "version": 2,
        "actions": [*record["actions"], *hunt.actions],
        "seed": token_hex(),
        "seats": [hunter, {}],
        "tips": ["hit", "sunk"] if hunt.is_first else [],
    }


def draw_secrets(apps: Any, _editor: Any) -> None:
    challenges = apps.get_model("hunt", "Challenge").objects
    for pk in list(challenges.values_list("pk", flat=True)):
        challenges.filter(pk=pk).update(secret=token_hex(12))


def settle_owners(apps: Any, _editor: Any) -> None:
    for model in ("Challenge", "Hunt"):
        rows = apps.get_model("hunt", model).objects.exclude(player=None)
        rows.update(browser="")
        named = rows.exclude(nickname="").values_list("pk", "nickname", "player__username")
        for pk, nickname, username in list(named):
            if look_alike(nickname, username):
                rows.filter(pk=pk).update(nickname="", uses_account_name=True)


class Migration(migrations.Migration):
    dependencies = [("hunt", "0002_columns_for_one_state"), ("online", "0006_name_keys")]

    operations = [
        migrations.RunPython(step) for step in (fill_in_states, draw_secrets, settle_owners)
    ]
