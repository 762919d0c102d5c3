"""The largest sea, with as many ships as players may choose."""

from games.engine.rules import Rules, Spacing, TurnRule

_FLEET = (7, 6, 5, 5, 4, 4, 3, 3, 2, 2, 2, 2)

LARGE_FLEETS = {
    "15×15": Rules(size=15, fleet=_FLEET, spacing=Spacing.EDGES_CLEAR),
    "15×15, Salvo": Rules(size=15, fleet=_FLEET, turn_rule=TurnRule.SALVO),
}
