from typing import Any

from django.db import migrations
from django.db.models import F


def add_up(apps: Any, _editor: Any) -> None:
    entrants = apps.get_model("rounds", "Entrant").objects
    games = (
        apps.get_model("rounds", "RoundGame").objects.filter(is_practice=False).exclude(kind="hunt")
    )
    earlier = games.exclude(round=F("round__contest__round"))
    for one, two, winner, progress in list(
        earlier.values_list("one", "two", "winner", "stored_progress")
    ):
        if not any(searches for _hits, searches, *_rest in progress):
            continue
        for seat, entrant in enumerate((one, two), 1):
            points = 1 if winner is None else 2 * (winner == seat)
            entrants.filter(pk=entrant).update(
                earlier_points=F("earlier_points") + points,
                earlier_hits=F("earlier_hits") + progress[seat - 1][0],
            )


class Migration(migrations.Migration):
    dependencies = [("rounds", "0002_earlier_results")]

    operations = [migrations.RunPython(add_up, migrations.RunPython.noop)]
