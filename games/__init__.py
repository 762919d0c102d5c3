"""The game: its engine, what every mode shares, and one package for each mode."""
