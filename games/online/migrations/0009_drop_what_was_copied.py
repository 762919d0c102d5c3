import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("review", "0006_merge_copies"),
        ("classroom", "0004_drop_what_was_copied"),
        ("online", "0008_fill_in_states"),
    ]

    operations = [
        migrations.DeleteModel(
            name="Pulse",
        ),
        migrations.RemoveIndex(
            model_name="side",
            name="guests_by_browser",
        ),
        migrations.RemoveField(
            model_name="match",
            name="idle_deadline",
        ),
        migrations.RemoveField(
            model_name="match",
            name="seed",
        ),
        migrations.RemoveField(
            model_name="match",
            name="setup_deadline",
        ),
        migrations.RemoveField(
            model_name="queueplace",
            name="identity",
        ),
        migrations.RemoveField(
            model_name="side",
            name="missed_setup",
        ),
        migrations.RemoveField(
            model_name="side",
            name="quick",
        ),
        migrations.RemoveField(
            model_name="side",
            name="stored_controls",
        ),
        migrations.AlterField(
            model_name="match",
            name="stored_state",
            field=models.JSONField(default=dict),
        ),
        migrations.AlterField(
            model_name="queueplace",
            name="browser",
            field=models.CharField(blank=True, db_index=True, max_length=64),
        ),
        migrations.AlterField(
            model_name="queueplace",
            name="player",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AlterField(
            model_name="side",
            name="browser",
            field=models.CharField(blank=True, db_index=True, max_length=64),
        ),
        migrations.AlterField(
            model_name="side",
            name="nickname",
            field=models.CharField(blank=True, db_index=True, max_length=20),
        ),
        migrations.AddConstraint(
            model_name="queueplace",
            constraint=models.UniqueConstraint(fields=("player",), name="one_place_an_account"),
        ),
        migrations.AddConstraint(
            model_name="queueplace",
            constraint=models.UniqueConstraint(
                condition=models.Q(("browser", ""), _negated=True),
                fields=("browser",),
                name="one_place_a_browser",
            ),
        ),
    ]
