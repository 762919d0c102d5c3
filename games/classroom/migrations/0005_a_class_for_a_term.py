import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classroom", "0004_drop_what_was_copied"), ("rounds", "0004_dates_of_rounds")]

    operations = [
        migrations.AddField("classroom", "title", models.CharField(blank=True, max_length=40)),
        migrations.AddField(
            "classroom",
            "used_at",
            models.DateTimeField(db_index=True, default=django.utils.timezone.now),
            preserve_default=False,
        ),
        migrations.AddField(
            "classroom", "promised_end", models.DateTimeField(blank=True, null=True)
        ),
        migrations.AddField(
            "mistake",
            "game",
            models.ForeignKey(
                null=True, on_delete=models.CASCADE, related_name="+", to="rounds.roundgame"
            ),
        ),
        migrations.CreateModel(
            "PersonalCode",
            fields=[
                (
                    "pupil",
                    models.OneToOneField(
                        on_delete=models.CASCADE,
                        primary_key=True,
                        related_name="personal_code",
                        serialize=False,
                        to="rounds.entrant",
                    ),
                ),
                ("code", models.CharField(max_length=6)),
            ],
        ),
        migrations.CreateModel(
            "StoredLesson",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=12, unique=True)),
                ("secret", models.CharField(max_length=24, unique=True)),
                ("typed_choices", models.JSONField()),
                ("used_at", models.DateTimeField(db_index=True)),
            ],
            options={"verbose_name": "lesson"},
        ),
    ]
