"""`fleetsearch sweep`."""

from typing import Any

from django.core.management import BaseCommand

from fleetsearch import housekeeping


class Command(BaseCommand):
    help = "Clear what has expired. `serve` does this by itself; another WSGI server needs it run."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        housekeeping.sweep()
