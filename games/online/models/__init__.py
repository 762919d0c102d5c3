"""Players, matches and their sides, the queues, and the server's pulse."""

from games.online.models.matches import Match, Nickname, Pulse, Side, new_key, new_seed
from games.online.models.players import NAME_TAKEN, STANDING, Player, name_key, validate_name
from games.online.models.seekers import Seeker

# Migrations name the functions among these.
__all__ = [
    "NAME_TAKEN",
    "STANDING",
    "Match",
    "Nickname",
    "Player",
    "Pulse",
    "Seeker",
    "Side",
    "name_key",
    "new_key",
    "new_seed",
    "validate_name",
]
