"""Line charts, as the whole-number coordinates that review/plot.html draws."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from games.play.wording import listed
from games.review.wording import describe_accuracy

_LEFT, _RIGHT, _TOP, _BOTTOM = 36, 308, 10, 150


@dataclass(frozen=True)
class Plot:
    """Both axes start at 0."""

    widest: float
    highest: float

    def x(self, value: float) -> int:
        return round(_LEFT + (_RIGHT - _LEFT) * value / (self.widest or 1))

    def y(self, value: float) -> int:
        return round(_BOTTOM - (_BOTTOM - _TOP) * value / self.highest)

    def points(self, values: Iterable[float]) -> list[tuple[int, int]]:
        return [(self.x(step), self.y(value)) for step, value in enumerate(values)]


@dataclass(frozen=True)
class Drawing:
    """A tick is a coordinate and its label."""

    description: str
    lines: list[list[tuple[int, int]]]
    x_ticks: list[tuple[int, str]]
    y_ticks: list[tuple[int, str]]
    has_dots: bool = False


def accuracy_plot(values: Sequence[float]) -> Drawing | None:
    """Draw accuracies, oldest first, if there are enough for a line."""
    if len(values) < 2:
        return None
    plot = Plot(len(values) - 1, 1)
    figures = listed(map(describe_accuracy, values))
    return Drawing(
        description=_("Accuracy, oldest game first: %(figures)s") % {"figures": figures},
        lines=[plot.points(values)],
        x_ticks=[],
        y_ticks=[(plot.y(share), f"{share:.0%}") for share in (0, 0.25, 0.5, 0.75, 1)],
        has_dots=True,
    )
