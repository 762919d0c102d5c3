"""Slow counting, queued and done away from the threads that answer presses. Begin at `asking`."""
