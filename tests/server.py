"""The real `fleetsearch` command, run on a free port for tests and benchmarks."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

FLEETSEARCH = [sys.executable, "-c", "from fleetsearch.cli import main; main()"]


def environment(data_dir, **extra):
    inherited = {k: v for k, v in os.environ.items() if k != "DJANGO_SETTINGS_MODULE"}
    return {**inherited, "FLEETSEARCH_DATA_DIR": str(data_dir), **extra}


@contextmanager
def running_server(data_dir, *, command=FLEETSEARCH, port=0, cwd=None, **extra_environment):
    """Yields the server's address, without a slash at the end."""
    with subprocess.Popen(
        [*command, "serve", "--port", str(port)],
        env=environment(data_dir, **extra_environment),
        cwd=cwd,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            announcement = process.stdout.readline()
            address = re.search(r"http://[\d.]+:\d+", announcement)
            assert address, f"The server did not start: {announcement!r}"
            yield address[0]
        finally:
            process.terminate()


def run_python(data_dir, code, **extra_environment):
    """Run code in Django's shell on a server's data, and return what it prints."""
    command = [*FLEETSEARCH, "shell", "--no-imports", "--command", code]
    return subprocess.check_output(
        command, env=environment(data_dir, **extra_environment), text=True
    )
