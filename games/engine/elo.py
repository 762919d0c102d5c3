"""Elo ratings."""

FIRST_RATING = 1200
K = 32


def points_won(winner: int, loser: int) -> int:
    """What the winner gains and the loser gives up, from their ratings before the game."""
    expected_score = 1 / (1 + 10 ** ((loser - winner) / 400))
    return round(K * (1 - expected_score))
