"""Choosing rules and labels: the forms, their URL parameters, and the saved settings."""
