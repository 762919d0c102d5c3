"""Who plays whom in a tournament, and who comes first."""
