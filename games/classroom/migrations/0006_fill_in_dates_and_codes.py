import re
from datetime import timedelta
from secrets import choice
from typing import Any

from django.db import migrations
from django.db.models import F, Min, Q

A_COORDINATE = re.compile(r"\(?[-−]?\d+[ ,;]+[-−]?\d+\)?|[A-Za-z] ?\d\d?")


def fill_in_dates(apps: Any, _editor: Any) -> None:
    classes = apps.get_model("classroom", "Classroom").objects
    classes.update(promised_end=F("opened_at") + timedelta(days=30))
    rounds = apps.get_model("rounds", "Round").objects
    dated = rounds.annotate(first_move=Min("games__moved_at"))
    for pk, *moments in list(
        dated.values_list("pk", "first_move", "contest__classroom__opened_at")
    ):
        rounds.filter(pk=pk).update(started_at=next(filter(None, moments), F("started_at")))


def give_codes(apps: Any, _editor: Any) -> None:
    model = apps.get_model("classroom", "PersonalCode")
    pupils = apps.get_model("rounds", "Entrant").objects.filter(
        device__contest__classroom__isnull=False
    )
    model.objects.bulk_create(
        model(pupil_id=pk, code="".join(choice("BCDFGHJKMNPQRTVWXY34679") for _place in range(6)))
        for pk in pupils.values_list("pk", flat=True)
    )


def tie_mistakes_to_games(apps: Any, _editor: Any) -> None:
    games = apps.get_model("rounds", "RoundGame").objects.filter(is_practice=False)
    for mistake in list(apps.get_model("classroom", "Mistake").objects.all()):
        own = games.filter(Q(one=mistake.pupil_id) | Q(two=mistake.pupil_id))
        mistake.game = own.filter(pk=mistake.screen.partition(".")[0]).only("pk").first()
        if mistake.kind == "unreadable" and A_COORDINATE.fullmatch(mistake.typed):
            mistake.kind = "off-sea"
        mistake.save()


class Migration(migrations.Migration):
    dependencies = [("classroom", "0005_a_class_for_a_term")]

    operations = [
        migrations.RunPython(step, migrations.RunPython.noop)
        for step in (fill_in_dates, give_codes, tie_mistakes_to_games)
    ]
