"""A throwaway PostgreSQL. To run the tests on one: python -m tests.hosting.postgres pytest"""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from tests.server import children_of, free_port


def find_programs():
    # Debian keeps the server's programs off the PATH.
    found = shutil.which("pg_ctl") or max(
        Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=""
    )
    return Path(found).parent if found else None


class Cluster:
    def __init__(self, folder):
        self._folder, self._port, self._numbers = folder, free_port(), count()
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        self._control("init", "-o", "--auth=trust --username=fleet --no-sync -E UTF8 --no-locale")

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder} -c fsync=off"
        self._control("start", "--log", f"{self._folder}/log", "-o", options)

    def stop(self):
        self._control("stop", "--mode=fast")

    @contextmanager
    def frozen(self):
        """Its connections stay open, and nothing answers on them."""
        main = int(Path(self._folder, "data", "postmaster.pid").read_text().split()[0])
        os.kill(main, signal.SIGSTOP)
        stopped = [main]
        try:
            for child in children_of(main):
                with suppress(ProcessLookupError):
                    os.kill(child, signal.SIGSTOP)
                    stopped.append(child)
            yield
        finally:
            for pid in reversed(stopped):
                os.kill(pid, signal.SIGCONT)

    def new_database(self):
        name, server = f"games{next(self._numbers)}", f"postgres://fleet@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _control(self, *arguments):
        command = [find_programs() / "pg_ctl", "--silent", "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True)


@contextmanager
def running_cluster():
    with TemporaryDirectory(prefix="fleetsearch-postgres-") as folder:
        cluster = Cluster(folder)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


if __name__ == "__main__":
    with running_cluster() as cluster:
        status = subprocess.call(
            sys.argv[1:], env=os.environ | {"DATABASE_URL": cluster.new_database()}
        )
    sys.exit(status)
