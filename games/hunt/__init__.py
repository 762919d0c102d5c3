"""Hunts, in which one player searches one hidden fleet: the Daily sea, challenges and puzzles."""
