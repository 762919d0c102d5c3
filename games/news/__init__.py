"""How a page that waits learns that something has changed."""
