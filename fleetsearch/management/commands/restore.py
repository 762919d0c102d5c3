"""`fleetsearch restore FILE`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from fleetsearch import backups, environment


class Command(BaseCommand):
    help = "Put a backup in place of the data folder's games. Stop the server first."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file made by `fleetsearch backup`")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        file = file.expanduser()
        secret = backups.check(file)
        if environment.secret("FLEETSEARCH_SECRET_KEY") not in {"", secret}:
            raise CommandError(
                "The backup was made with another secret. "
                "Unset FLEETSEARCH_SECRET_KEY, and the backup's own will be used."
            )
        if backups.has_games():
            self._set_aside()
        backups.restore(file, secret)
        self.stdout.write(f"Restored {file} to {settings.DATA_DIR}.")

    def _set_aside(self) -> None:
        aside = settings.DATA_DIR / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.sqlite3"
        try:
            backups.write(aside)
        except CommandError as error:
            raise CommandError(
                f"{error} Nothing was restored. If the present database is damaged, "
                f"move the folder {settings.DATA_DIR} away and restore again."
            ) from None
        self.stdout.write(f"Kept the present games as the backup {aside}.")
