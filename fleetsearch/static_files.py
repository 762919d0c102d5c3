"""Static files, compressed and under versioned names, with no step for the person hosting."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.files.storage import Storage
from django.core.management import call_command
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

# These would only slow the first start: the builds of htmx that no page loads, and the admin's
# many files, which nobody but the host does.
NOT_COLLECTED = ["admin", "ext", "htmax-*", "htmx-4*", "htmx-2.js"]
# The first visit's files, which are minified. One that lists imports is served with them joined.
SHRUNK = [Path(name) for name in ("css/site.css", "js/choices.js", "js/play.js", "js/taps.js")]
_IMPORT = re.compile(r'import "(?:\./)?(.+)";')
_COLLECTED = re.compile(r".+\.[0-9a-f]{12}\..+|staticfiles\.json")


class VersionedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def stored_name(self, name: str) -> str:
        # What is not collected, which under runserver is everything, goes out by its plain name.
        return str(self.hashed_files.get(name, name))

    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        if not options.get("dry_run"):
            for name in map(str, SHRUNK):
                self._shrink(*paths[name])
                paths = paths | {name: (self, name)}
        yield from super().post_process(paths, **options)

    def _shrink(self, source: Storage, name: str) -> None:
        """One request instead of many saves a third of the bytes or more."""
        file = Path(source.path(name))
        parts = _IMPORT.findall(file.read_text(encoding="utf-8")) or [file.name]
        texts = (file.with_name(part).read_text(encoding="utf-8") for part in parts)
        minify = cssmin if file.suffix == ".css" else _minify_module
        Path(self.path(name)).write_text("".join(map(minify, texts)), encoding="utf-8")


def _minify_module(script: str) -> str:
    """Minify a module inside a block, which keeps its names to itself."""
    return f"{{{jsmin(script)}}}\n"


def collect() -> None:
    """Copy each file afresh, as a power cut may leave it short and `--clear` takes a host's too."""
    for path in Path(settings.STATIC_ROOT).rglob("*"):
        if _COLLECTED.fullmatch(path.name):
            path.unlink()
    call_command("collectstatic", interactive=False, ignore=NOT_COLLECTED, verbosity=0)
