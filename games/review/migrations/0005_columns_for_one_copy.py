import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("contenttypes", "0002_remove_content_type_name"),
        ("online", "0006_name_keys"),
        ("review", "0004_move_matches_to_accounts"),
    ]

    operations = [
        migrations.RenameField("finishedgame", "names", "typed_names"),
        migrations.AddField("finishedgame", "is_upload", models.BooleanField(default=False)),
        migrations.AddField(
            "finishedgame", "object_id", models.PositiveBigIntegerField(blank=True, null=True)
        ),
        migrations.AddField(
            "finishedgame",
            "content_type",
            models.ForeignKey(
                blank=True,
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="contenttypes.contenttype",
            ),
        ),
        migrations.CreateModel(
            name="HistoryEntry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("browser", models.CharField(blank=True, db_index=True, max_length=64)),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("added_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "game",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="review.finishedgame",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={"verbose_name_plural": "history entries", "ordering": ["-added_at", "-id"]},
        ),
    ]
