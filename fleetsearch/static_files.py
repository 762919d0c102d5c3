"""Static files, compressed and under versioned names, with no step for the person hosting."""

import re
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any

import django
from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files.storage import Storage
from django.core.management import call_command
from rcssmin import cssmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

from fleetsearch.processes import stop_with_parent

# These would only slow the first start: the builds of htmx that no page loads, and the admin's
# many files, which nobody but the host does.
NOT_COLLECTED = ["admin", "ext", "htmax-*", "htmx-2*", "htmx-4.js"]
STYLESHEET = "css/site.css"
_IMPORT = re.compile(r'@import "(.+)";')


class VersionedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def stored_name(self, name: str) -> str:
        # What is not collected, which under runserver is everything, goes out by its plain name.
        return str(self.hashed_files.get(name, name))

    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        if not options.get("dry_run"):
            self._join_stylesheet(*paths[STYLESHEET])
            paths = {**paths, STYLESHEET: (self, STYLESHEET)}
        yield from super().post_process(paths, **options)

    def _join_stylesheet(self, source: Storage, name: str) -> None:
        """One request instead of five, which saves about a third of the bytes."""
        index = Path(source.path(name))
        parts = _IMPORT.findall(index.read_text(encoding="utf-8"))
        joined = "".join(index.with_name(part).read_text(encoding="utf-8") for part in parts)
        Path(self.path(STYLESHEET)).write_text(cssmin(joined), encoding="utf-8")


@contextmanager
def collecting() -> Iterator[None]:
    """If the sources have changed, a helper collects them while the block runs.

    In this process, compressing would leave 6 MB behind for every worker to inherit.
    """
    stamp, digest = Path(settings.STATIC_ROOT) / ".sources", _digest_of_sources()
    if stamp.exists() and stamp.read_text(encoding="ascii") == digest:
        yield
        return
    with ProcessPoolExecutor(1, initializer=_become_helper) as helper:
        collected = helper.submit(collect)
        yield
        collected.result()
    stamp.write_text(digest, encoding="ascii")


def collect() -> None:
    call_command("collectstatic", interactive=False, clear=True, ignore=NOT_COLLECTED, verbosity=0)


def _become_helper() -> None:
    stop_with_parent()
    django.setup()


def _digest_of_sources() -> str:
    sources = sorted(
        (name, storage.path(name))
        for finder in get_finders()
        for name, storage in finder.list(NOT_COLLECTED)
    )
    digest = sha256()
    for name, path in sources:
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()
