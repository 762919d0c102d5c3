"""`fleetsearch restore FILE`."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from fleetsearch import backups, data_dir, environment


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
        with data_dir.claimed(settings.DATA_DIR):
            backups.check_unused()
            if backups.has_games() and not file.samefile(backups.live_database()):
                self._set_aside()
            backups.restore(file, secret)
        self.stdout.write(f"Restored {file} to {settings.DATA_DIR}.")

    def _set_aside(self) -> None:
        try:
            aside = backups.keep_before("restore")
        except CommandError as error:
            raise CommandError(
                f"{error} Nothing was restored. If the present database is damaged, "
                f"move the folder {settings.DATA_DIR} away and restore again."
            ) from None
        self.stdout.write(f"Kept the present games as the backup {aside}.")
