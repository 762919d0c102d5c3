"""Remakes the docs' pictures: `python -m tests.screenshots`."""

from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.chromium import LAN_NAME, launch_options
from tests.browser.player import BrowserPlayer
from tests.classroom.school import School
from tests.hosting.remote import remote_player
from tests.news.waiting import poll
from tests.server import Server, run_python
from tests.web.player import UNCHOSEN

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
WINNING_SEARCHES = "H8 H5 H4 F9 G9 E9 J3 J1 J2"
LESSON = "size=5&fleet=3-2&turn=hit-again&quick=on"
NAMES = """Ada Ben Chloé Dev Elif Finn Gita Hugo Ines Jamal Kai Lena Mateo Nia Omar Pia Quinn Rosa
Sam Tariq Uma Vera Wen Ximena Yuki Zoë Aiko Bruno Carla"""
FIX_THE_GAME = """
from games.sessions import SessionStore
session = SessionStore("{key}")
session["game"] |= {{"actions": {fleets}, "seed": "picture"}}
session.save()
"""


def picture_the_board(browser, server):
    rng = Random(1)
    school = School(
        "matches", *NAMES.split(), lesson=LESSON, browser=partial(remote_player, server)
    )
    school.control("Start round", minutes="12")
    for pupil in [*school.pupils.values()][2:]:
        pupil.deploy()
    for _turn in range(10):
        for pupil in school.pupils.values():
            poll(pupil)
            if cells := pupil.page.select(UNCHOSEN):
                pupil.send(rng.choice(cells).attrs["value"])
    at = f"http://{LAN_NAME}:{server.port}"
    page = browser.new_page(viewport={"width": 1280, "height": 640})
    cookies = school.teacher.client.cookies.items()
    page.context.add_cookies([{"name": name, "value": text, "url": at} for name, text in cookies])
    page.goto(at + school.board_url)
    page.screenshot(path=IMAGES / "board.png")


def picture_a_win(player):
    player.choose(*WINNING_SEARCHES.split())
    player.page.locator(".shield").wait_for(state="detached")
    player.page.emulate_media(color_scheme="light")
    player.page.mouse.move(0, 0)
    player.page.screenshot(path=IMAGES / "win.png")


def main():
    with (
        TemporaryDirectory() as data_dir,
        Server(data_dir) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**launch_options())
        for name, options in PICTURES.items():
            player = BrowserPlayer(
                browser.new_page(reduced_motion="reduce", **options), server.address
            )
            player.open("opponent=hard")
            player.press("Play now", "Confirm fleet")
            run_python(data_dir, FIX_THE_GAME.format(key=player.session_key, fleets=FLEETS))
            player.choose(*SEARCHES.split())
            for cell in ("A9", "B10"):
                player.cell(cell).click(button="right")
            player.page.evaluate("document.activeElement.blur()")
            player.page.locator(".banner").wait_for(state="detached")
            player.page.mouse.move(0, 0)
            player.page.evaluate("scrollTo(0, 0)")
            player.page.screenshot(path=IMAGES / f"{name}.png")
        picture_a_win(player)
        picture_the_board(browser, server)


if __name__ == "__main__":
    main()
