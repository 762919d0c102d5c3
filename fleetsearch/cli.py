"""The `fleetsearch` command: Django's management commands, with `serve` as the default."""

import os
import signal
import sys

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import CommandError, execute_from_command_line

from fleetsearch import __version__

HELP = """\
usage: fleetsearch [COMMAND] [OPTIONS]

  serve            Serve the game. This is the default, and --lan opens it to a classroom
  backup           Copy the games into one file, while the server runs
  restore          Put a backup in place of the games
  createsuperuser  Make an account that can open the admin
  changepassword   Set a new password for an account
  check            Look for mistakes in the settings; add --deploy for an https address
  migrate          Make or upgrade the tables, for another WSGI server
  sweep            Clear what has expired, for another WSGI server
  arena            Let a level or a bot play many games
  odds             Show the chance that each cell holds a ship
  puzzle           Print or solve the puzzles in a file

`fleetsearch COMMAND --help` gives a command's options, and `fleetsearch --version` the release.
"""
# Commands that take the tables for granted.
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
    "sweep",
)


def main() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] in (["--version"], ["version"]):
        sys.stdout.write(f"Fleet Search {__version__}\n")
        return
    if arguments in (["-h"], ["--help"], ["help"]):
        sys.stdout.write(HELP)
        return
    if not arguments or arguments[0].startswith("-"):
        arguments.insert(0, "serve")
    run(["fleetsearch", *arguments])


def run(argv: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fleetsearch.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018 (Django would hide an error in the settings)
        if argv[1:] and not {"-h", "--help"}.intersection(argv):
            _prepare_database_for(argv[1])
        execute_from_command_line(argv)
    except (CommandError, ImproperlyConfigured) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def _prepare_database_for(command: str) -> None:
    if command == "migrate" or command.startswith(_NEEDING_TABLES):
        django.setup()
        from fleetsearch.server import database  # It imports models.

        if command == "migrate":
            database.check()
        else:
            database.prepare_if_new()
