"""`fleetsearch backup FILE`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from fleetsearch import backups, data_dir


class Command(BaseCommand):
    help = "Copy the SQLite database and its secret into one file. The server may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a new file, or an earlier backup to replace")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        if not backups.has_games():
            raise CommandError(
                f"No server has run in {settings.DATA_DIR}. "
                "Set FLEETSEARCH_DATA_DIR to the server's data folder."
            )
        backups.check_own_secret()
        backups.write(file.expanduser())
        with data_dir.using(settings.DATA_DIR):
            (settings.DATA_DIR / data_dir.BACKUP_MARK).touch()
        self.stdout.write(f"Backed up {settings.DATA_DIR} to {file}.")
