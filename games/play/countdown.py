"""The time that a clock has left, as a page writes it."""

from math import ceil
from typing import NamedTuple

from django.utils.translation import gettext as _

_HOUR = 3600
_LONGEST_IN_SECONDS = 99
_LONGEST_IN_MINUTES = 2 * _HOUR


class Countdown(NamedTuple):
    """A script ticks a short one down, and a long one is written afresh each hour."""

    seconds: int

    @property
    def is_short(self) -> bool:
        return self.seconds <= _LONGEST_IN_SECONDS

    @property
    def is_long(self) -> bool:
        return self.seconds > _LONGEST_IN_MINUTES

    @property
    def digits(self) -> str:
        """Write it as 9:59."""
        return f"{self.seconds // 60}:{self.seconds % 60:02}"

    @property
    def words(self) -> str:
        """Write it as 2 d 23 h, 23 h or 45 min."""
        days, hours = divmod(self.seconds // _HOUR, 24)
        if days:
            return _("%(days)d d %(hours)d h") % {"days": days, "hours": hours}
        if self.is_long:
            return _("%(hours)d h") % {"hours": hours}
        return _("%(minutes)d min") % {"minutes": ceil(self.seconds / 60)}

    @property
    def words_last(self) -> int:
        """The words of a long one are true for this many seconds more."""
        return self.seconds % _HOUR + 1
