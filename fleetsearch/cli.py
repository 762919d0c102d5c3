"""The `fleetsearch` command: Django's management commands, with `serve` as the default."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in {"-h", "--help"}):
        arguments.insert(0, "serve")
    run(["fleetsearch", *arguments])


def run(argv: list[str]) -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fleetsearch.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018 (Django would hide an error in the settings)
        execute_from_command_line(argv)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
