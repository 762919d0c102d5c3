import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("review", "0002_finishedgame_private_until"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="finishedgame",
            name="one_copy_each",
        ),
        migrations.RemoveIndex(
            model_name="finishedgame",
            name="review_fini_browser_f7ef34_idx",
        ),
        migrations.AddField(
            model_name="finishedgame",
            name="disagreements",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="finishedgame",
            name="player",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddIndex(
            model_name="finishedgame",
            index=models.Index(fields=["browser", "player", "stored_at"], name="latest_by_owner"),
        ),
        migrations.AddConstraint(
            model_name="finishedgame",
            constraint=models.UniqueConstraint(
                condition=models.Q(("player", None)),
                fields=("key", "browser"),
                name="one_for_a_browser",
            ),
        ),
        migrations.AddConstraint(
            model_name="finishedgame",
            constraint=models.UniqueConstraint(fields=("key", "player"), name="one_for_an_account"),
        ),
    ]
