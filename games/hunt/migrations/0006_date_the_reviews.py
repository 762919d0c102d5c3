from typing import Any

from django.db import migrations


def date_the_reviews(apps: Any, schema_editor: Any) -> None:
    """A review of a Daily sea learns its day, and whether it was practice."""
    reviews = apps.get_model("review", "FinishedGame").objects
    hunts = apps.get_model("hunt", "Hunt").objects.filter(
        is_finished=True, target__dailysea__isnull=False
    )
    for key, day, is_listed in hunts.values_list(
        "review_key", "target__dailysea__day", "is_listed"
    ):
        reviews.filter(key=key).update(day=day, is_practice=not is_listed)


class Migration(migrations.Migration):
    dependencies = [("hunt", "0005_medals_and_news"), ("review", "0008_days_and_tallies")]

    operations = [migrations.RunPython(date_the_reviews, migrations.RunPython.noop)]
