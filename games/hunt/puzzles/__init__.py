"""Puzzles, which are hunts with totals: where they come from, and how far a player has come."""
