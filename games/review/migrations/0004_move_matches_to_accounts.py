from hashlib import sha256
from typing import Any

from django.db import migrations


def move_to_accounts(apps: Any, schema_editor: Any) -> None:
    """Release 0.1 filed an account's match under the browser that took the seat."""
    copies = apps.get_model("review", "FinishedGame").objects
    sides = apps.get_model("online", "Side").objects.filter(match__status="finished")
    seats = sides.exclude(player=None).values_list("match__seed", "seat", "player")
    for seed, seat, player in seats.iterator():
        key = sha256(f"review {seed}".encode()).hexdigest()[:24]
        copies.filter(key=key, seat=seat).update(browser="", player=player)


class Migration(migrations.Migration):
    dependencies = [
        ("online", "0002_arrival"),
        ("review", "0003_accounts_and_disagreements"),
    ]

    operations = [migrations.RunPython(move_to_accounts)]
