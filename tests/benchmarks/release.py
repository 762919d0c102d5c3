"""Release 0.1, for the benchmarks that compare with it."""

import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "dadb8ca"
CHECKOUT = Path(__file__).parents[2]


@contextmanager
def exported_release():
    """Yields a folder with that commit's files, taken from this clone's history."""
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=CHECKOUT)
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-xf", "-", "-C", folder], input=archive, check=True)
        yield Path(folder)
