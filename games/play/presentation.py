"""How a game is shown and steered. It changes no rule."""

from dataclasses import dataclass, field

from games.engine.answers import Answers
from games.engine.axes import Axes


@dataclass(frozen=True)
class Presentation:
    """`shades` dims cells that the spacing rule rules out. With `calls`, cells cannot be tapped.

    With `points` they can after all, but a search counts only once its cell is also named or, in a
    lesson with `answers`, answered.
    """

    axes: Axes
    shades: bool = False
    calls: bool = False
    points: bool = False
    answers: Answers = field(default=(), repr=False)

    @property
    def takes_taps(self) -> bool:
        return self.points or not self.calls

    @property
    def asks_for_names(self) -> bool:
        return self.calls or self.points
