"""Whose things are, what people are called, whether they are there, and how much they may do."""
