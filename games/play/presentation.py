"""How a game is shown and steered. It changes no rule."""

from dataclasses import dataclass

from games.engine.axes import Axes


@dataclass(frozen=True)
class Presentation:
    """`shades` dims cells that the spacing rule rules out. With `calls`, cells cannot be tapped."""

    axes: Axes
    shades: bool = False
    calls: bool = False
