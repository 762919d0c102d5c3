from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("review", "0006_merge_copies"),
        ("hunt", "0003_fill_in_states"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="hunt",
            name="one_try_an_account",
        ),
        migrations.RemoveConstraint(
            model_name="hunt",
            name="one_try_a_browser",
        ),
        migrations.RemoveField(
            model_name="hunt",
            name="actions",
        ),
        migrations.RemoveField(
            model_name="hunt",
            name="is_first",
        ),
        migrations.RemoveField(
            model_name="hunt",
            name="is_quick",
        ),
        migrations.RemoveField(
            model_name="hunt",
            name="stored_controls",
        ),
        migrations.AlterField(
            model_name="challenge",
            name="browser",
            field=models.CharField(blank=True, db_index=True, max_length=64),
        ),
        migrations.AlterField(
            model_name="challenge",
            name="nickname",
            field=models.CharField(blank=True, db_index=True, max_length=20),
        ),
        migrations.AlterField(
            model_name="hunt",
            name="browser",
            field=models.CharField(blank=True, db_index=True, max_length=64),
        ),
        migrations.AlterField(
            model_name="hunt",
            name="nickname",
            field=models.CharField(blank=True, db_index=True, max_length=20),
        ),
        migrations.AddConstraint(
            model_name="hunt",
            constraint=models.UniqueConstraint(
                fields=("target", "player"), name="one_hunt_an_account"
            ),
        ),
        migrations.AddConstraint(
            model_name="hunt",
            constraint=models.UniqueConstraint(
                condition=models.Q(("browser", ""), _negated=True),
                fields=("target", "browser"),
                name="one_hunt_a_browser",
            ),
        ),
    ]
