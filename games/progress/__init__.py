"""Your progress, which is worked out from an owner's games and stores nothing of its own."""
