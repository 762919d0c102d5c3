import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.online.models.players


class Migration(migrations.Migration):
    dependencies = [
        ("online", "0002_arrival"),
    ]

    operations = [
        # A place in the queue lasts little over a minute, so none outlives an upgrade.
        migrations.DeleteModel(name="Seeker"),
        migrations.CreateModel(
            name="Seeker",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("identity", models.CharField(max_length=64, unique=True)),
                ("browser", models.CharField(max_length=64)),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("made_up_name", models.CharField(blank=True, max_length=20)),
                ("ranked", models.BooleanField(default=True)),
                ("since", models.DateTimeField()),
                ("ready_at", models.DateTimeField(blank=True, null=True)),
                ("seen_at", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="Pulse",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("beat_at", models.DateTimeField()),
            ],
        ),
        migrations.CreateModel(
            name="Nickname",
            fields=[],
            options={
                "proxy": True,
                "indexes": [],
                "constraints": [],
            },
            bases=("online.side",),
        ),
        migrations.RemoveIndex(
            model_name="side",
            name="live_by_browser",
        ),
        migrations.AddField(
            model_name="match",
            name="casual",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="ended_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="origin",
            field=models.CharField(
                choices=[
                    ("invitation", "Invitation"),
                    ("queue", "Queue"),
                    ("arranged", "Arranged"),
                    ("rematch", "Rematch"),
                ],
                default="invitation",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="why_unranked",
            field=models.CharField(
                blank=True,
                choices=[
                    ("withdrawn", "Withdrawn"),
                    ("declined", "Declined"),
                    ("pair-limit", "Pair Limit"),
                ],
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="why_void",
            field=models.CharField(
                blank=True,
                choices=[
                    ("cancelled", "Cancelled"),
                    ("expired", "Expired"),
                    ("left", "Left"),
                    ("timed-out", "Timed Out"),
                    ("account-closed", "Account Closed"),
                    ("by-the-host", "By The Host"),
                ],
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="look_key",
            field=models.CharField(
                blank=True, editable=False, max_length=400, null=True, unique=True
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="opponents",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="player",
            name="ticket",
            field=models.CharField(blank=True, editable=False, max_length=64),
        ),
        migrations.AddField(
            model_name="side",
            name="earlier_wins",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="side",
            name="has_dodged",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="side",
            name="has_made_up_name",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="side",
            name="hides_other_name",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="side",
            name="missed_setup",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="side",
            name="quick",
            field=models.BooleanField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="side",
            name="rematch_until",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="side",
            name="seen_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="player",
            name="username",
            field=models.CharField(
                error_messages={
                    "unique": "That name is taken. Names that look the same count as one, whatever their case."
                },
                max_length=20,
                unique=True,
                validators=[games.online.models.players.validate_name],
                verbose_name="name",
            ),
        ),
        migrations.AddIndex(
            model_name="side",
            index=models.Index(
                condition=models.Q(("player", None)), fields=["browser"], name="guests_by_browser"
            ),
        ),
        migrations.AddIndex(
            model_name="side",
            index=models.Index(
                condition=models.Q(("is_live", True)), fields=["seen_at"], name="live_by_sighting"
            ),
        ),
        migrations.AddIndex(
            model_name="side",
            index=models.Index(
                condition=models.Q(("rematch_until__isnull", False)),
                fields=["rematch_until"],
                name="rematch_offers",
            ),
        ),
    ]
