"""rich, writing where a Django command writes."""

from collections.abc import Mapping
from typing import IO, Any, cast

from django.core.management.base import OutputWrapper
from rich.console import Console


def console_for(output: OutputWrapper, options: Mapping[str, Any]) -> Console:
    """It obeys --no-color and --force-color."""
    # Django would end and colour each fragment that rich writes as if it were a whole line.
    output.ending = ""
    output.style_func = None
    return Console(
        file=cast("IO[str]", output),
        no_color=options["no_color"] or None,
        force_terminal=options["force_color"] or None,
        highlight=False,
        markup=False,
    )
