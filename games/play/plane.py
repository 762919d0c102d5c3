"""Where a coordinate plane's lines and numbers go, in a drawing 100 wide that lies over the sea."""

from typing import NamedTuple

from games.engine.axes import Axes

# Room for the arrows, and for the numbers of an axis at the edge. plane.css leaves the same.
_MARGIN = 5
_NUMBER_OFFSET = 0.48


class Number(NamedTuple):
    text: str
    x: float
    y: float


class Plane:
    """With `has_figures` the points hold text, which leaves the numbers only the margin."""

    def __init__(self, axes: Axes, *, has_figures: bool) -> None:
        step = (100 - 2 * _MARGIN) / len(axes.columns)
        self.lines = [round(_MARGIN + (n + 0.5) * step, 2) for n in range(len(axes.columns))]
        self.x, self.y = self.lines[axes.columns.index("0")], self.lines[axes.rows.index("0")]
        offset = min(_NUMBER_OFFSET * step, _MARGIN)
        left, below = (2.7, 97.3) if has_figures else (self.x - offset, self.y + offset)
        across, down = (zip(texts, self.lines, strict=True) for texts in (axes.columns, axes.rows))
        self.numbers = [Number(text, x, below) for text, x in across]
        self.numbers += [Number(text, left, y) for text, y in down]
        if not has_figures:
            # The origin has one nought, which next to −1 would read as −10.
            side = offset if axes.columns[0] != "0" else -offset
            self.numbers = [number for number in self.numbers if number.text != "0"]
            self.numbers.append(Number("0", self.x + side, self.y - side))
