"""Static files, compressed and under versioned names, with no step for the person hosting."""

import re
from collections.abc import Callable, Iterator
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
# Lists of imports, each served as one file, and how a part is shrunk. A block keeps a module's
# names to itself.
JOINED: dict[str, Callable[[str], str]] = {
    "css/site.css": cssmin,
    "js/play.js": lambda module: f"{{{jsmin(module)}}}\n",
}
_IMPORT = re.compile(r'import "(?:\./)?(.+)";')
_COLLECTED = re.compile(r".+\.[0-9a-f]{12}\..+|staticfiles\.json")


class VersionedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def stored_name(self, name: str) -> str:
        # What is not collected, which under runserver is everything, goes out by its plain name.
        return str(self.hashed_files.get(name, name))

    def post_process(self, paths: dict[str, Any], **options: Any) -> Iterator[Any]:
        if not options.get("dry_run"):
            for name in JOINED:
                self._join(*paths[name])
            paths = paths | {name: (self, name) for name in JOINED}
        yield from super().post_process(paths, **options)

    def _join(self, source: Storage, name: str) -> None:
        """One request instead of many, which saves a third of the bytes or more."""
        index, shrink = Path(source.path(name)), JOINED[Path(name).as_posix()]
        parts = _IMPORT.findall(index.read_text(encoding="utf-8"))
        texts = (index.with_name(part).read_text(encoding="utf-8") for part in parts)
        Path(self.path(name)).write_text("".join(map(shrink, texts)), encoding="utf-8")


def collect() -> None:
    """Afresh, as a power cut may have left files short. `--clear` would take a host's files too."""
    for path in Path(settings.STATIC_ROOT).rglob("*"):
        if _COLLECTED.fullmatch(path.name):
            path.unlink()
    call_command("collectstatic", interactive=False, ignore=NOT_COLLECTED, verbosity=0)
