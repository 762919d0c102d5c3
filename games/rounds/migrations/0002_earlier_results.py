from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rounds", "0001_initial"), ("classroom", "0004_drop_what_was_copied")]

    operations = [
        migrations.AddField("entrant", "earlier_points", models.PositiveIntegerField(default=0)),
        migrations.AddField("entrant", "earlier_hits", models.PositiveIntegerField(default=0)),
    ]
