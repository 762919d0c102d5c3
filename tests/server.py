"""The real `fleetsearch` command, run on a free port for tests and benchmarks."""

import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

FLEETSEARCH = [sys.executable, "-c", "from fleetsearch.cli import main; main()"]
# Without its bytecode, a server would compile Django anew at every start.
_NOT_INHERITED = ("DATABASE_URL", "DJANGO_SETTINGS_MODULE", "FLEETSEARCH_", "PYTHONDONTWRITE")


def command_with(module, **constants):
    """The command, with shorter waits than a test has time for."""
    changes = f"import {module} as module; vars(module).update({constants!r})"
    return [*FLEETSEARCH[:-1], f"{changes}; {FLEETSEARCH[-1]}"]


def environment(data_dir, **extra):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)}
    return {**inherited, "FLEETSEARCH_DATA_DIR": str(data_dir), **extra}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """`address` has no slash at the end. `output` is what it printed on starting."""

    def __init__(self, data_dir, *flags, command=FLEETSEARCH, port=0, cwd=None, log=None, **extra):
        self.process = subprocess.Popen(
            [*command, "serve", "--port", str(port), *flags],
            env=environment(data_dir, **extra),
            cwd=cwd,
            stdout=subprocess.PIPE,
            stderr=log,
            encoding="utf-8",
            start_new_session=True,
        )
        self.output = ""
        while "Ctrl+C" not in self.output and (line := self.process.stdout.readline()):
            self.output += line
        address = re.search(r"http://[\d.]+:(\d+)", self.output)
        assert address, f"The server did not start: {self.output!r}"
        self.address, self.port = address[0], int(address[1])

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        with self.process:
            self.process.terminate()

    def kill(self):
        """kill -9, for the server and its workers at once."""
        with self.process, suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)

    def workers(self):
        others = {*self.analysts(), *self._children_named(b"resource_tracker")}
        return [child for child in children_of(self.process.pid) if child not in others]

    def analysts(self):
        """A spawned worker has the same command, but not the lower priority."""
        usual = os.getpriority(os.PRIO_PROCESS, self.process.pid)
        spawned = self._children_named(b"spawn_main")
        return [child for child in spawned if os.getpriority(os.PRIO_PROCESS, child) > usual]

    def _children_named(self, word):
        for child in children_of(self.process.pid):
            with suppress(OSError):
                if word in Path(f"/proc/{child}/cmdline").read_bytes():
                    yield child


def children_of(pid):
    """Their process ids, on Linux."""
    stats = {}
    for file in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            stats[int(file.parent.name)] = file.read_text().rpartition(")")[2].split()
    return [child for child, fields in stats.items() if int(fields[1]) == pid]


@contextmanager
def running_server(data_dir, **options):
    """Yields the server's address."""
    with Server(data_dir, **options) as server:
        yield server.address


def run_command(data_dir, *arguments, **extra_environment):
    return subprocess.run(
        [*FLEETSEARCH, *map(str, arguments)],
        env=environment(data_dir, **extra_environment),
        capture_output=True,
        text=True,
        timeout=120,
    )


def run_python(data_dir, code, **extra_environment):
    """Run code in Django's shell on a server's data, and return what it prints."""
    result = run_command(data_dir, "shell", "--no-imports", "--command", code, **extra_environment)
    assert result.returncode == 0, result.stderr
    return result.stdout
