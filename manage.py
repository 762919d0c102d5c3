#!/usr/bin/env python
"""Django's command-line utility."""

import sys

from fleetsearch.cli import run

if __name__ == "__main__":
    run(sys.argv)
