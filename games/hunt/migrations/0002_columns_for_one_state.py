import django.utils.timezone
from django.db import migrations, models

import games.people.keys


class Migration(migrations.Migration):
    dependencies = [("hunt", "0001_initial")]

    operations = [
        migrations.RenameField("challenge", "name", "nickname"),
        migrations.RenameField("hunt", "name", "nickname"),
        migrations.AddField("challenge", "uses_account_name", models.BooleanField(default=False)),
        migrations.AddField("hunt", "uses_account_name", models.BooleanField(default=False)),
        migrations.AddField(
            "challenge",
            "secret",
            models.CharField(default=games.people.keys.new_secret, max_length=32),
        ),
        migrations.AddField("hunt", "stored_state", models.JSONField(default=dict)),
        migrations.AddField(
            "hunt", "moved_at", models.DateTimeField(default=django.utils.timezone.now)
        ),
    ]
