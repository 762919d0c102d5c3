"""The address of a game's review."""

from hashlib import sha256


def review_key(seed: str) -> str:
    """Unguessable, and known without being stored. It gives nothing of the seed away."""
    return sha256(f"review {seed}".encode()).hexdigest()[:24]
