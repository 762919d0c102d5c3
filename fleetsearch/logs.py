"""Log lines that are safe to share: one an event, with no secret and no fleet."""

import logging
import re
from pathlib import Path
from traceback import extract_tb

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest

# Django ends its message about a request with the path. Other addresses come from a Referer.
_PATH_AT_END = re.compile(r": /.*", re.DOTALL)
_PATH_OF_URL = re.compile(r"(https?://[^/\s]+)/\S+")
# These describe the machine. The text of any other error may quote a game.
_SAFE_TO_QUOTE = (InterfaceError, OperationalError, OSError)
_FRAMES = 6


class OneLineFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message = _PATH_OF_URL.sub(r"\1", record.getMessage())
        request = getattr(record, "request", None)
        if isinstance(request, HttpRequest):
            message = f"{_PATH_AT_END.sub('', message)}: {_describe_request(request)}"
        if record.exc_info and record.exc_info[1]:
            message = f"{message}: {_describe_error(record.exc_info[1])}"
        time = self.formatTime(record, "%Y-%m-%dT%H:%M:%S%z")
        printable = "".join(letter if letter.isprintable() else " " for letter in message)
        return f"{time} {record.levelname} {' '.join(printable.split())}"


def _describe_request(request: HttpRequest) -> str:
    """Name a request by its route, because the path of a match is its invitation."""
    match = request.resolver_match
    return f"{request.method} /{match.route if match else '...'}"


def _describe_error(error: BaseException) -> str:
    if isinstance(error, _SAFE_TO_QUOTE):
        return f"{type(error).__name__}: {error}"
    frames = reversed(extract_tb(error.__traceback__)[-_FRAMES:])
    places = (f"{'/'.join(Path(f.filename).parts[-2:])}:{f.lineno}" for f in frames)
    return f"{type(error).__name__} at {' < '.join(places)}"
