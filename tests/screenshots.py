"""Remakes the README's pictures: `python -m tests.screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.chromium import launch_options
from tests.browser.player import BrowserPlayer
from tests.server import run_python, running_server

IMAGES = Path(__file__).parent.parent / "docs" / "images"
PICTURES = {
    "desktop": {"viewport": {"width": 1180, "height": 720}},
    "phone": {
        "viewport": {"width": 360, "height": 640},
        "device_scale_factor": 1.5,
        "color_scheme": "dark",
    },
}
FLEETS = ["2 fleet B2-F2 H4-H7 C6-C8 E9-G9 J1-J2", "1 fleet B3-B7 E2-H2 G5-G7 C9-E9 I9-J9"]
SEARCHES = "E5 G3 D4 C7 C6 C5 C8 F7 B4 E2 D2 C2 F2 G2 B2 I8 D10 H6 H7"
FIX_THE_GAME = """
from games.sessions import SessionStore
session = SessionStore("{key}")
session["game"] |= {{"actions": {fleets}, "seed": "picture"}}
session.save()
"""


def main():
    with (
        TemporaryDirectory() as data_dir,
        running_server(data_dir) as address,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**launch_options())
        for name, options in PICTURES.items():
            player = BrowserPlayer(browser.new_page(reduced_motion="reduce", **options), address)
            player.open("opponent=hard")
            player.press("Play now", "Confirm fleet")
            run_python(data_dir, FIX_THE_GAME.format(key=player.session_key, fleets=FLEETS))
            player.choose(*SEARCHES.split())
            player.page.locator(".banner").wait_for(state="detached")
            player.page.mouse.move(0, 0)
            player.page.evaluate("scrollTo(0, 0)")
            player.page.screenshot(path=IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
