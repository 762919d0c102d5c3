"""Finding the browser, for tests, benchmarks and screenshots."""

import os
import shutil

# A classroom reaches the server at a plain-http name, where browsers switch some features off.
LAN_NAME = "lan.test"


def find_chromium(*, has_tabs=False):
    """The headless shell opens a page in half the time, but none of its pages is ever hidden."""
    names = [
        os.environ.get("FLEETSEARCH_CHROMIUM"),
        None if has_tabs else "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
    ]
    return next((path for name in names if name and (path := shutil.which(name))), None)


def launch_options():
    return {
        "executable_path": find_chromium(),
        # Playwright and the headless shell turn the back-forward cache off, but players have it on.
        "args": [
            f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
            "--no-proxy-server",
            "--enable-bfcache",
            "--disable-partial-raster",  # Two screenshots of one page are then the same.
        ],
        "ignore_default_args": ["--disable-back-forward-cache"],
    }
