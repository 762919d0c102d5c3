"""Choosing rules and labels: the forms, their address parameters, and the saved settings."""
