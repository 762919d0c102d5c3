"""The computer opponent. It is given a chart, never the fleet that it is looking for."""

from games.engine.computer.habits import FLEETS_REMEMBERED
from games.engine.computer.levels import Level, choose_cells, choose_fleet

__all__ = ["FLEETS_REMEMBERED", "Level", "choose_cells", "choose_fleet"]
