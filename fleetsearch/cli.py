"""The `fleetsearch` command: Django's management commands, with `serve` as the default."""

import os
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line

from fleetsearch import __version__

# Commands of Django and django-axes that take the tables for granted.
_NEEDING_TABLES = (
    "axes_",
    "changepassword",
    "clearsessions",
    "createsuperuser",
    "dumpdata",
    "flush",
    "loaddata",
    "remove_stale_contenttypes",
    "shell",
)


def main() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] in (["--version"], ["version"]):
        sys.stdout.write(f"Fleet Search {__version__}\n")
        return
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in {"-h", "--help"}):
        arguments.insert(0, "serve")
    run(["fleetsearch", *arguments])


def run(argv: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fleetsearch.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018 (Django would hide an error in the settings)
        if argv[1:] and argv[1].startswith(_NEEDING_TABLES):
            django.setup()
            from fleetsearch.server import database  # It imports models.

            database.prepare_if_new()
        execute_from_command_line(argv)
    except (CommandError, ImproperlyConfigured) as error:
        sys.exit(str(error))
