"""The analysts of a real server, from their first job to their end."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from games import terminal
from tests.benchmarks.processes import peak_megabytes
from tests.hosting.remote import CONNECTION_ERRORS, RemoteClient
from tests.hosting.test_serve import EITHER_START, eventually
from tests.server import children_of, environment, free_port

pytestmark = pytest.mark.slow
LARGEST = "size=15&fleet=7-6-5-5-4-4-3-3-2-2-2-2"
# An analyst says that it has begun to load, and then takes until the test lets it go.
SLOW_TO_LOAD = """
import pathlib, sys, time

if "--multiprocessing-fork" in sys.argv:
    pathlib.Path(__file__).with_name("loading").touch()
    while not pathlib.Path(__file__).with_name("go").exists():
        time.sleep(0.01)
"""


def has_odds(port, query):
    try:
        return b"likeliest" in RemoteClient(port).get(f"/lab/?{query}").content
    except CONNECTION_ERRORS:  # No worker is listening yet.
        return False


def await_odds(port, query):
    eventually(lambda: has_odds(port, query))


def is_running(pid):
    try:
        return "State:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    except OSError:
        return False


@EITHER_START
def test_workers_share_the_analysts_and_ctrl_c_ends_them_quietly(site, tmp_path, command):
    flags = ("--workers", "2", "--analysts", "1")
    with (
        (tmp_path / "log").open("w") as log,
        site.serve(*flags, command=command, log=log) as server,
    ):
        for column in "ABCDEFGH":
            await_odds(server.port, f"preset=short&water={column}1")
        assert len(server.analysts()) == 1
        assert not any(map(children_of, server.workers()))
        family = children_of(server.process.pid)
        os.killpg(server.process.pid, signal.SIGINT)
        assert server.process.wait(timeout=30) == 0
        eventually(lambda: not any(map(is_running, family)))
    assert re.fullmatch(r"\S+ INFO Stopped\n", (tmp_path / "log").read_text())


@pytest.mark.parametrize("from_terminal", [signal.SIGINT, signal.SIGHUP], ids=["ctrl-c", "closed"])
def test_a_stop_while_an_analyst_loads_is_quiet(site, tmp_path, from_terminal, capfd):
    (tmp_path / "sitecustomize.py").write_text(SLOW_TO_LOAD)
    with site.serve("--analysts", "1", PYTHONPATH=str(tmp_path)) as server:
        try:
            assert not has_odds(server.port, "preset=short")
            eventually((tmp_path / "loading").exists)
            os.killpg(server.process.pid, from_terminal)
        finally:
            (tmp_path / "go").touch()
        assert server.process.wait(timeout=30) == 0
    assert re.fullmatch(r"\S+ INFO Stopped\n", capfd.readouterr().err)


def test_on_windows_a_process_starts_while_ctrl_c_is_ignored(monkeypatch):
    """Windows hands that state on to the new process. Its call is stood in for."""
    windll = Mock()
    monkeypatch.setattr("ctypes.windll", windll, raising=False)
    monkeypatch.setattr(terminal, "sys", Mock(platform="win32"))
    with terminal.out_of_earshot():
        windll.kernel32.SetConsoleCtrlHandler.assert_called_once_with(None, True)
    windll.kernel32.SetConsoleCtrlHandler.assert_called_with(None, False)


def test_a_dead_analyst_is_replaced_and_none_outlives_a_killed_server(site):
    with site.serve("--analysts", "1", "--workers", "1") as server:
        await_odds(server.port, "preset=short")
        os.kill(*server.analysts(), signal.SIGKILL)
        await_odds(server.port, "preset=short&water=A1")
        # A worker that is forked now inherits the supervisor's ends of the analyst's pipes.
        [worker] = server.workers()
        os.kill(worker, signal.SIGKILL)
        eventually(lambda: server.workers() not in ([], [worker]))
        await_odds(server.port, "preset=short&water=A2")
        family = children_of(server.process.pid)
        server.process.kill()
        eventually(lambda: not any(map(is_running, family)))


def test_the_largest_seas_keep_every_process_within_its_memory(site):
    with site.serve("--analysts", "1") as server:
        for spacing in ("touching", "edges", "corners"):
            for query in (LARGEST, "size=15&fleet=2-2-2-2", f"{LARGEST}&hits=C3,H8,M12,D11"):
                await_odds(server.port, f"{query}&spacing={spacing}")
        family = [server.process.pid, *children_of(server.process.pid)]
        assert max(map(peak_megabytes, family)) < 150


def test_runserver_starts_analysts_of_its_own(tmp_path):
    port = free_port()
    command = [sys.executable, "manage.py", "runserver", "--noreload", f"127.0.0.1:{port}"]
    with subprocess.Popen(command, env=environment(tmp_path, FLEETSEARCH_DEBUG="1")) as process:
        try:
            await_odds(port, "preset=short")
            family = children_of(process.pid)
        finally:
            process.terminate()
    assert family
    eventually(lambda: not any(map(is_running, family)))
