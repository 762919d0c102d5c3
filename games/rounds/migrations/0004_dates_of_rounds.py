import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("rounds", "0003_add_up_earlier_results")]

    operations = [
        migrations.AddField(
            "round",
            "started_at",
            models.DateTimeField(default=django.utils.timezone.now),
            preserve_default=False,
        ),
        migrations.AddField("round", "open_until", models.DateTimeField(blank=True, null=True)),
    ]
