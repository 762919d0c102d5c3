"""The home page, and the game itself."""
