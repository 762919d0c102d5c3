"""`fleetsearch serve`: everything between installing and playing."""

import logging
import os
from argparse import ArgumentParser
from io import StringIO
from typing import Any

import segno
from django.conf import settings
from django.core.management import BaseCommand, CommandError

from fleetsearch import data_dir, environment, static_files
from fleetsearch.server import database
from fleetsearch.server.network import EVERYWHERE, LOOPBACK, Endpoint
from fleetsearch.server.supervisor import Supervisor
from games.analysis.analysts import USUAL_COUNT

USUAL_WORKERS, MOST_WORKERS = min(os.cpu_count() or 1, 2), 64

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Prepare the data folder and serve the game."
    requires_system_checks = []  # They run once the static files are there.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--lan", action="store_true", help="serve the local network too, and show a QR code"
        )
        parser.add_argument("--host", help=f"the address to listen on; default {LOOPBACK}")
        parser.add_argument(
            "--port", type=int, default=8000, help="default 8000; 0 takes any free port"
        )
        parser.add_argument(
            "--workers",
            type=int,
            default=USUAL_WORKERS,
            help=f"processes, at best one a core; default {USUAL_WORKERS}",
        )
        parser.add_argument(
            "--analysts",
            type=int,
            default=USUAL_COUNT,
            help=f"processes for hints, reviews and the lab; default {USUAL_COUNT}",
        )

    def handle(
        self, *args: Any, lan: bool, host: str | None, port: int, workers: int, **options: Any
    ) -> None:
        analysts = options["analysts"]
        for flag, count in (("--workers", workers), ("--analysts", analysts)):
            if not 1 <= count <= MOST_WORKERS:
                raise CommandError(f"{flag} must be from 1 to {MOST_WORKERS}, not {count}.")
        if lan and settings.PUBLIC_URL:
            raise CommandError(
                "With FLEETSEARCH_PUBLIC_URL set, players come by that address only. "
                f"Unset it, or use --host {EVERYWHERE} instead of --lan."
            )
        with data_dir.claimed(settings.DATA_DIR):
            endpoint = Endpoint.claim(host or (EVERYWHERE if lan else LOOPBACK), port)
            shared_urls = [settings.PUBLIC_URL] if settings.PUBLIC_URL else endpoint.lan_urls()
            if lan and not shared_urls:
                raise CommandError(
                    "--lan found no address that another device could open. "
                    "Connect to a network, or name an address on one with --host."
                )
            if settings.PUBLIC_URL or not endpoint.host.is_loopback:
                self._prepare_for_a_network()
            database.prepare()
            with data_dir.using(settings.DATA_DIR):
                static_files.collect()
            self.check()
            server = Supervisor(
                endpoint, workers, lambda: self._announce(endpoint, shared_urls, lan)
            )
            server.run(analysts=analysts)
        logger.info("Stopped")

    def _prepare_for_a_network(self) -> None:
        """Call this before anything loads the URLs, which depend on the settings."""
        if settings.DEBUG:
            raise CommandError(
                "FLEETSEARCH_DEBUG would show hidden ships to other computers. Unset it."
            )
        if not (settings.PUBLIC_URL.startswith("https:") or environment.text("FLEETSEARCH_ONLINE")):
            # The variable is for workers that start as new interpreters.
            os.environ["FLEETSEARCH_ONLINE"], settings.STRANGERS = "friends", False
            self.stdout.write(
                "Without https, accounts and play with strangers are off. "
                "FLEETSEARCH_ONLINE=on turns them on."
            )

    def _announce(self, endpoint: Endpoint, shared_urls: list[str], with_code: bool) -> None:
        self.stdout.write(f"Fleet Search is running at {endpoint.own_url}/")
        if shared_urls:
            self.stdout.write(f"Other devices open {shared_urls[0]}/")
        if with_code:
            self._show_code(f"{shared_urls[0]}/")
        for url in shared_urls[1:]:
            self.stdout.write(f"On another of this computer's networks: {url}/")
        self.stdout.write("Press Ctrl+C to stop it.")
        self.stdout.flush()

    def _show_code(self, url: str) -> None:
        # The compact form needs block characters, which some Windows code pages lack.
        has_blocks = (self.stdout.encoding or "").lower().startswith("utf")
        drawing = StringIO()
        segno.make_qr(url).terminal(drawing, compact=has_blocks)
        self.stdout.write(drawing.getvalue())
