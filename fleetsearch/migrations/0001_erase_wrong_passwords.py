"""Erase what django-axes kept of requests, passwords included, from the disk as well as the table."""

from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

# A deleted row stays in free pages until its file is rewritten, and in SQLite's log until that is
# emptied. This checkpoint is safe from the WAL-reset bug: no commit can reset a log that VACUUM has
# just filled.
REWRITE = {
    "postgresql": ["VACUUM FULL axes_accessattempt"],
    "sqlite": ["VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"],
}


def erase(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    apps.get_model("axes", "AccessAttempt").objects.all().delete()
    for statement in REWRITE[schema_editor.connection.vendor]:
        schema_editor.execute(statement)


class Migration(migrations.Migration):
    atomic = False  # VACUUM cannot run in a transaction.
    dependencies = [("axes", "0010_accessattemptexpiration")]
    operations = [migrations.RunPython(erase, migrations.RunPython.noop)]
