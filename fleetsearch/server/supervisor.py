"""Granian, set up for many browsers that each ask for little."""

import signal
import sys
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from math import inf
from threading import Event
from typing import Any

from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server import MPServer

from fleetsearch.environment import LOCK_WAIT_SECONDS
from fleetsearch.server import asgi, worker
from fleetsearch.server.analysis import QueueServer
from fleetsearch.server.network import Endpoint
from games.terminal import out_of_earshot

# For each worker. A browser keeps up to six open, and one over the limit has to wait.
CONNECTIONS = 4000
# Between two replacements, so that a worker that keeps dying does not take a whole core.
RESPAWN_SECONDS = 1


class WakingEvent(Event):
    """On Windows before Python 3.14, Ctrl+C cannot interrupt a wait that has no time limit."""

    def wait(self, timeout: float | None = None) -> bool:
        while timeout is None and not super().wait(0.2):
            pass
        return super().wait(timeout)


class Supervisor(MPServer):
    """The server calls `on_listening` once a browser would find it there."""

    def __init__(self, endpoint: Endpoint, workers: int, on_listening: Callable[[], None]) -> None:
        super().__init__(
            "fleetsearch.wsgi:application",
            address=str(endpoint.host),
            port=endpoint.port,
            interface=Interfaces.ASGINL,
            # Left to guess the version, it would wait for ever for a connection's first byte.
            http=HTTPModes.http1,
            http1_settings=HTTP1Settings(header_read_timeout=1000 * asgi.ARRIVAL_SECONDS),
            websockets=False,
            workers=workers,
            backpressure=CONNECTIONS,
            respawn_failed_workers=True,
            workers_kill_timeout=LOCK_WAIT_SECONDS + 5,
            log_level=LogLevels.error,
            # With no handler of its own, Granian logs through the project's.
            log_dictconfig={"loggers": {}},
        )
        self.endpoint = endpoint
        self.on_listening = on_listening
        self.main_loop_interrupt = WakingEvent()
        self._has_listened = False
        self._next_respawn = 0.0

    def run(self, analysts: int) -> None:
        if sys.platform != "win32":
            _allow_open_files(CONNECTIONS + 100)
            # Granian would take a closed terminal for a reload. nohup has the signal ignored.
            has_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
            on_hangup = signal.SIG_IGN if has_nohup else self.signal_handler_interrupt
            self.on_startup(partial(signal.signal, signal.SIGHUP, on_hangup))
        with closing(QueueServer(analysts)) as queue:
            queue.start()
            self.serve(
                target_loader=partial(worker.load, self.endpoint, queue.address), wrap_loader=False
            )

    def startup(self, spawn_target: Any, target_loader: Any) -> None:
        super().startup(spawn_target, target_loader)  # type: ignore[no-untyped-call]
        self._await_listening()

    def _spawn_workers(self, *arguments: Any, **options: Any) -> None:
        # A worker that left at Ctrl+C, before it was told to, would count as a crash.
        with out_of_earshot():
            super()._spawn_workers(*arguments, **options)  # type: ignore[no-untyped-call]

    def _respawn_workers(self, *arguments: Any, **options: Any) -> None:
        time.sleep(max(0, self._next_respawn - time.monotonic()))
        with out_of_earshot():
            super()._respawn_workers(*arguments, **options)
        self._next_respawn = time.monotonic() + RESPAWN_SECONDS
        self._await_listening()
        # Granian gives up when a worker dies that it has just replaced. That is right only if none
        # has ever served, and then for any of them, or two could go on dying in turn.
        doomed = () if self._has_listened else range(self.workers)
        self.respawned_wrks = dict.fromkeys(doomed, inf)

    def _await_listening(self) -> None:
        while not (self._has_listened or self.interrupt_signal or self.interrupt_children):
            if self.endpoint.is_listening():
                self._has_listened = True
                # An error here would leave the workers with nobody to stop them.
                with suppress(BrokenPipeError):
                    self.on_listening()
            else:
                time.sleep(0.02)


def _allow_open_files(count: int) -> None:
    """A shell allows 256 on macOS and 1,024 on Linux, which a few classes use up."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < count:
        with suppress(OSError, ValueError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (min(count, hard) if hard > 0 else count, hard)
            )
