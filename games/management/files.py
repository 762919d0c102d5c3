"""Reading the text files that the commands are given."""

import sys
from pathlib import Path

from django.core.management import CommandError


def read_text(name: str, most_bytes: int) -> str:
    """Read a UTF-8 file, or standard input if `name` is a dash."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            content = file.read(most_bytes + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None
    if len(content) > most_bytes:
        raise CommandError(f"{name} is over the limit of {most_bytes // 1000:,} kB.")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise CommandError(f"{name}, line {line}: this is not UTF-8. Save it as UTF-8.") from None
