"""Learning from finished games: the review, the history, game files and the odds lab."""
