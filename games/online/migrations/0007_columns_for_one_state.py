from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("online", "0006_name_keys")]

    operations = [
        migrations.RenameField("match", "state", "stored_state"),
        migrations.RenameField("side", "name", "nickname"),
        migrations.AddField("side", "uses_account_name", models.BooleanField(default=False)),
        migrations.RenameModel("Seeker", "QueuePlace"),
    ]
