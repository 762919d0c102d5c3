"""Line charts, as the whole-number coordinates that review/plot.html draws."""

from collections.abc import Iterable
from dataclasses import dataclass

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
