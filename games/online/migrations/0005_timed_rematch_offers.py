from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("online", "0004_fill_in")]

    operations = [migrations.RemoveField(model_name="side", name="wants_rematch")]
