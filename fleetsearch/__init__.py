"""The project: settings, root URLs and the `fleetsearch` command."""
