"""Rules that are harder work than any preset."""

from games.engine.rules import Rules, Spacing

LARGE_FLEETS = {
    "4-3-3-2-2-2-1-1-1-1": Rules(
        fleet=(4, 3, 3, 2, 2, 2, 1, 1, 1, 1), spacing=Spacing.CORNERS_CLEAR
    ),
    "5-4-4-3-3-3-2-2-2-2": Rules(
        fleet=(5, 4, 4, 3, 3, 3, 2, 2, 2, 2), spacing=Spacing.CORNERS_CLEAR
    ),
    "15×15, 12 ships": Rules(
        size=15, fleet=(7, 6, 5, 5, 4, 4, 3, 3, 2, 2, 2, 1), spacing=Spacing.EDGES_CLEAR
    ),
}
