"""The home page, which gathers the modes."""
