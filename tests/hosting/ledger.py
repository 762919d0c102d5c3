"""What must be true of the ratings, whatever has happened."""

from games.engine.elo import FIRST_RATING


def assert_ratings_add_up(ledger):
    """For a site on which every finished match was ranked."""
    players = ledger["players"]
    finished = sum(match["status"] == "finished" for match in ledger["matches"].values())
    assert sum(player["rating"] for player in players) == FIRST_RATING * len(players)
    assert all(player["rating"] == FIRST_RATING + player["changes"] for player in players)
    assert sum(player["wins"] for player in players) == finished
    assert sum(player["games"] for player in players) == 2 * finished
