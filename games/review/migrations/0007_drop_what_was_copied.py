from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("contenttypes", "0002_remove_content_type_name"),
        ("review", "0006_merge_copies"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="finishedgame",
            options={"verbose_name": "review"},
        ),
        migrations.RemoveConstraint(
            model_name="finishedgame",
            name="one_for_a_browser",
        ),
        migrations.RemoveConstraint(
            model_name="finishedgame",
            name="one_for_an_account",
        ),
        migrations.RemoveIndex(
            model_name="finishedgame",
            name="latest_by_owner",
        ),
        migrations.RemoveField(
            model_name="finishedgame",
            name="browser",
        ),
        migrations.RemoveField(
            model_name="finishedgame",
            name="player",
        ),
        migrations.RemoveField(
            model_name="finishedgame",
            name="private_until",
        ),
        migrations.RemoveField(
            model_name="finishedgame",
            name="seat",
        ),
        migrations.AlterField(
            model_name="finishedgame",
            name="key",
            field=models.CharField(max_length=32, unique=True),
        ),
        migrations.AddIndex(
            model_name="finishedgame",
            index=models.Index(fields=["content_type", "object_id"], name="reviews_by_source"),
        ),
        migrations.AddIndex(
            model_name="finishedgame",
            index=models.Index(
                condition=models.Q(("is_upload", True)), fields=["stored_at"], name="uploads"
            ),
        ),
        migrations.AddConstraint(
            model_name="historyentry",
            constraint=models.UniqueConstraint(
                fields=("game", "player"), name="one_entry_an_account"
            ),
        ),
        migrations.AddConstraint(
            model_name="historyentry",
            constraint=models.UniqueConstraint(
                condition=models.Q(("browser", ""), _negated=True),
                fields=("game", "browser"),
                name="one_entry_a_browser",
            ),
        ),
    ]
