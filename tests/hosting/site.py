"""One installation: a data folder and its settings, whether or not a server is running on it."""

import json
import sqlite3
from contextlib import closing

from tests.server import Server, run_command, run_python


def assert_refused(result, words):
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert words in line


class Site:
    def __init__(self, data_dir, **settings):
        self.data_dir, self.settings = data_dir, settings

    def serve(self, *flags, **options):
        return Server(self.data_dir, *flags, **options, **self.settings)

    def command(self, *arguments):
        return run_command(self.data_dir, *arguments, **self.settings)

    def open_sqlite(self):
        return closing(sqlite3.connect(self.data_dir / "fleetsearch.sqlite3", isolation_level=None))

    def backstage(self, function, *arguments):
        """Call a function of `backstage.py` on this site's database."""
        call = f"backstage.{function}(*{arguments!r})"
        code = f"import json; from tests.hosting import backstage; print(json.dumps({call}))"
        return json.loads(run_python(self.data_dir, code, **self.settings))
