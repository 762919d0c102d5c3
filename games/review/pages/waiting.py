"""Work that a page is still waiting for."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.analysis.asking import BusyError, QueueFullError


@dataclass(frozen=True)
class Waiting:
    """The page asks for `url` again: by script if it can, and otherwise by reloading."""

    url: str
    busy: BusyError | None = None
    done: int = 0
    total: int = 0

    @property
    def is_over_limit(self) -> bool:
        return isinstance(self.busy, QueueFullError)

    @property
    def message(self) -> str:
        return str(self.busy) if self.is_over_limit else _("Working out the odds…")

    @property
    def milliseconds(self) -> int:
        return round(1000 * self.busy.seconds) if self.busy else 0

    @property
    def whole_seconds(self) -> int:
        return max(self.milliseconds // 1000, 1)
