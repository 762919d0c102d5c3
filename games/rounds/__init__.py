"""Any group that plays in rounds: its entrants, pairing, games, standings, pause and bell."""
