"""The folder that holds the database, the secret key and the compressed static files."""

from pathlib import Path
from tempfile import NamedTemporaryFile

from django.core.exceptions import ImproperlyConfigured
from django.core.management.utils import get_random_secret_key


def prepare_data_dir(data_dir: Path) -> str:
    """Make whatever is missing of the folder, and return the secret key kept in it."""
    key_file = data_dir / "secret_key"
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        (data_dir / "static").mkdir(exist_ok=True)
        if not key_file.exists():
            _create_key_file(key_file)
        return key_file.read_text(encoding="utf-8").strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot use the data folder {data_dir}: {error.strerror}. "
            "Set FLEETSEARCH_DATA_DIR to a folder that you can write to."
        ) from error


def _create_key_file(key_file: Path) -> None:
    # A temporary file is readable by its owner alone, and renaming it shows the key whole or not
    # at all.
    with NamedTemporaryFile("w", encoding="utf-8", dir=key_file.parent, delete=False) as draft:
        draft.write(get_random_secret_key())
    Path(draft.name).replace(key_file)
