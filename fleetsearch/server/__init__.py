"""The parts of `fleetsearch serve`."""
