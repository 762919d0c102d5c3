"""The project: settings, root URLs and the `fleetsearch` command."""

__version__ = "0.3.0"
