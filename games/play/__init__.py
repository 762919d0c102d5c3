"""A game in play: its state and clock, what a press does to it, and the view that serves it."""
