"""Tournaments, which run by themselves on `games.rounds`."""
