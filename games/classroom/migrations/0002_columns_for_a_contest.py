import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0001_initial"), ("rounds", "0001_initial")]

    operations = [
        migrations.AddField(
            "classroom",
            "contest",
            models.OneToOneField(
                null=True, on_delete=django.db.models.deletion.CASCADE, to="rounds.contest"
            ),
        ),
        migrations.AddField("classroom", "stored_state", models.JSONField(default=dict)),
        migrations.AddField("classroom", "next_fleet", models.JSONField(blank=True, null=True)),
        migrations.RemoveConstraint("mistake", "one_mistake_a_call"),
        migrations.RenameField("mistake", "occasion", "screen"),
    ]
