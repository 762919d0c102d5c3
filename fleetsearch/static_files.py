"""Static files, compressed and under versioned names, with no step for the person hosting."""

from hashlib import sha256
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Compressing the builds of htmx that no page loads would only slow the first start.
UNUSED_FILES = ["ext", "htmax-*", "htmx-4*", "htmx-2.js"]


class VersionedStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def stored_name(self, name: str) -> str:
        # Before anything is collected, as under runserver, files go out under their plain names.
        return str(super().stored_name(name)) if self.hashed_files else name


def collect_if_changed() -> None:
    stamp = Path(settings.STATIC_ROOT) / ".sources"
    digest = _digest_of_sources()
    if not stamp.exists() or stamp.read_text(encoding="ascii") != digest:
        call_command(
            "collectstatic", interactive=False, clear=True, ignore=UNUSED_FILES, verbosity=0
        )
        stamp.write_text(digest, encoding="ascii")


def _digest_of_sources() -> str:
    sources = sorted(
        (name, storage.path(name))
        for finder in get_finders()
        for name, storage in finder.list(UNUSED_FILES)
    )
    digest = sha256()
    for name, path in sources:
        digest.update(name.encode() + Path(path).read_bytes())
    return digest.hexdigest()
