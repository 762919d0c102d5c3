"""`fleetsearch serve`: everything between installing and playing."""

import socket
import time
from argparse import ArgumentParser
from collections.abc import Callable
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import MPServer

from fleetsearch.static_files import collect_if_changed

HOST = "127.0.0.1"
# Python runs one thread at a time; a few cover the waits for the disk, and more only contend.
THREADS = 4


class Command(BaseCommand):
    help = "Prepare the data folder and serve the game on this computer."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--port", type=int, default=8000, help="default 8000; 0 takes any free port"
        )

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        port = _claim(port)
        call_command("migrate", interactive=False, verbosity=0)
        collect_if_changed()
        # A connection must not be inherited by the worker processes.
        connections.close_all()
        _Server(port, on_listening=lambda: self._announce(port)).serve()

    def _announce(self, port: int) -> None:
        self.stdout.write(f"Fleet Search is running at http://{HOST}:{port}/")
        self.stdout.write("Press Ctrl+C to stop it.")
        self.stdout.flush()


class _Server(MPServer):
    """Granian, calling back once a browser would find it there."""

    def __init__(self, port: int, on_listening: Callable[[], None]) -> None:
        super().__init__(
            "fleetsearch.wsgi:application",
            address=HOST,
            port=port,
            interface=Interfaces.WSGI,
            blocking_threads=THREADS,
            log_level=LogLevels.error,
            workers_kill_timeout=5,
        )
        self.on_listening = on_listening

    def startup(self, spawn_target: Any, target_loader: Any) -> None:
        super().startup(spawn_target, target_loader)  # type: ignore[no-untyped-call]
        while not self.interrupt_signal and not self.interrupt_children:
            with socket.socket() as probe:
                if probe.connect_ex((self.bind_addr, self.bind_port)) == 0:
                    self.on_listening()
                    return
            time.sleep(0.02)


def _claim(port: int) -> int:
    # Granian would quietly share a port with another copy of itself, so try it alone first.
    try:
        with socket.create_server((HOST, port)) as probe:
            return int(probe.getsockname()[1])
    except OverflowError:
        raise CommandError(f"--port must be from 0 to 65535, not {port}.") from None
    except OSError as error:
        raise CommandError(
            f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
        ) from None
