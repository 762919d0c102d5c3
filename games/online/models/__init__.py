"""Players, matches and their sides and watchers, and the queues."""

from games.online.models.matches import Match, Nickname, Side, new_key
from games.online.models.players import NAME_TAKEN, STANDING, Player, name_key, validate_name
from games.online.models.queues import QueuePlace
from games.online.models.watchers import Watcher

# Migrations name the functions among these.
__all__ = [
    "NAME_TAKEN",
    "STANDING",
    "Match",
    "Nickname",
    "Player",
    "QueuePlace",
    "Side",
    "Watcher",
    "name_key",
    "new_key",
    "validate_name",
]
