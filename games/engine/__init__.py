"""The rules of the game as frozen values. Nothing here imports a framework."""
