import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classroom", "0003_move_into_contests"),
        ("rounds", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AlterField(
            model_name="mistake",
            name="pupil",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="mistakes",
                to="rounds.entrant",
            ),
        ),
        migrations.RemoveField(
            model_name="table",
            name="one",
        ),
        migrations.RemoveField(
            model_name="table",
            name="two",
        ),
        migrations.RemoveField(
            model_name="classroom",
            name="round",
        ),
        migrations.RemoveConstraint(
            model_name="teacher",
            name="one_teacher_a_browser",
        ),
        migrations.RemoveField(
            model_name="classroom",
            name="bell_at",
        ),
        migrations.RemoveField(
            model_name="classroom",
            name="hiding",
        ),
        migrations.RemoveField(
            model_name="classroom",
            name="paused_at",
        ),
        migrations.RemoveField(
            model_name="classroom",
            name="version",
        ),
        migrations.AddField(
            model_name="teacher",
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
            model_name="classroom",
            name="code",
            field=models.CharField(blank=True, max_length=8, null=True, unique=True),
        ),
        migrations.AlterField(
            model_name="classroom",
            name="contest",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE, to="rounds.contest"
            ),
        ),
        migrations.AlterField(
            model_name="teacher",
            name="browser",
            field=models.CharField(blank=True, db_index=True, max_length=64),
        ),
        migrations.AddConstraint(
            model_name="mistake",
            constraint=models.UniqueConstraint(
                fields=("pupil", "screen", "kind", "typed", "meant"), name="one_mistake_a_screen"
            ),
        ),
        migrations.AddConstraint(
            model_name="teacher",
            constraint=models.UniqueConstraint(
                fields=("classroom", "player"), name="one_teacher_an_account"
            ),
        ),
        migrations.AddConstraint(
            model_name="teacher",
            constraint=models.UniqueConstraint(
                condition=models.Q(("browser", ""), _negated=True),
                fields=("classroom", "browser"),
                name="one_teacher_a_browser",
            ),
        ),
        migrations.DeleteModel(name="Pupil"),
        migrations.DeleteModel(name="Desk"),
        migrations.DeleteModel(name="Table"),
        migrations.DeleteModel(name="Round"),
        migrations.DeleteModel(name="LessonFleet"),
    ]
