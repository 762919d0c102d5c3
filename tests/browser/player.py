"""A person at a browser, who knows the game only by its labels."""

import re

from playwright.sync_api import expect

from tests.web.player import REVEAL

PHONE = {"width": 360, "height": 640}
# Playwright waits for the page that a click opens, but not for one that a tap or a key opens.
_NOTE_LEAVING = """{
  const on = (type, leaves) => addEventListener(type, (event) => {
    window.mayLeave = leaves(event.target) && !event.defaultPrevented;
  });
  on("touchstart", () => true);
  on("click", (target) => !!target.closest("a:not([href^='#'])"));
  on("submit", (form) => form.method !== "dialog");
  on("pageshow", () => false);
  on("contextmenu", () => false);
  // A click that a script swallows never bubbles this far.
  const note = (click) => click.defaultPrevented && (window.mayLeave = false);
  addEventListener("click", (click) => setTimeout(note, 0, click), true);
}"""
# The outermost first. A summary can be seen although its own section is closed.
_CLOSED_AROUND = "xpath=ancestor-or-self::*[not(self::summary)]/parent::details[not(@open)]/summary"
_IDLE = "() => window.mayLeave === false && !document.querySelector('.pending, .htmx-request')"


class BrowserPlayer:
    def __init__(self, page, address, *, touch=False, scripts=True):
        self.page = page
        self.address = address
        self.touch = touch
        self.scripts = scripts
        self.taps = 0
        page.add_init_script(_NOTE_LEAVING)

    def open(self, query=""):
        self.page.goto(f"{self.address}/?{query}")

    def start(self, query=""):
        self.open(query)
        self.press("Start game")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def cell(self, coordinate):
        return self.page.get_by_role("button", name=re.compile(f"^{coordinate},"))

    def unfold(self, locator):
        """Open the Menu, or any other section, that something is in."""
        for summary in locator.locator(_CLOSED_AROUND).all()[:1]:
            self.activate(summary)
            self.unfold(locator)
        return locator

    def folded(self, label):
        """Find something by its text, and open whatever hides it."""
        return self.unfold(self.page.get_by_text(label, exact=True))

    def activate(self, locator):
        self.taps += 1
        if self.touch:
            locator.tap()
        else:
            locator.click()
        self.settle()

    def settle(self):
        self.page.wait_for_load_state()
        if self.scripts:
            self.page.wait_for_function(_IDLE)

    def press(self, *names):
        for name in names:
            self.activate(self.reach(name))

    def reach(self, name):
        """Find a button as a person would, opening the Menu for it or closing that again."""
        button = self.button(name)
        if not button.count():
            folded = self.page.get_by_role("button", name=name, exact=True, include_hidden=True)
            self.unfold(folded.first)
        elif not self.page.locator("#menu[open], dialog[open]").filter(has=button).count():
            self.close_menu()
        return button

    def close_menu(self):
        """Without scripts, each press brings a page on which it is closed."""
        summary = self.page.locator("#menu[open] > summary")
        if self.scripts and summary.count():
            self.activate(summary)

    def choose(self, *coordinates):
        self.close_menu()
        for coordinate in coordinates:
            self.activate(self.cell(coordinate))

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def change_network(self):
        """A page that was waiting at the server then asks again."""
        self.page.evaluate("dispatchEvent(new Event('online'))")

    def centre(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def deploy(self):
        self.press("Arrange fleet", "Confirm fleet")

    def start_shared(self, query="preset=short"):
        self.start(f"opponent=device&{query}")
        for _player in range(2):
            self.deploy()
            self.press(REVEAL)

    @property
    def is_finished(self):
        return self.page.locator(".finished").count() > 0

    @property
    def session_key(self):
        return next(
            c["value"] for c in self.page.context.cookies() if c["name"].endswith("-session")
        )

    @property
    def focused_name(self):
        return self.page.evaluate(
            "document.activeElement.ariaLabel ?? document.activeElement.textContent.trim()"
        )

    def step(self):
        """Do the next obvious thing."""
        go_on = self.page.locator("#reveal, #main:not([aria-disabled])")
        unknown = self.page.locator("button[aria-label$=unknown]:not([aria-disabled])")
        self.activate(go_on if go_on.count() else unknown.first)

    def play_to_the_end(self):
        for _step in range(1000):
            if self.is_finished:
                return
            self.step()
        raise AssertionError("The game did not end.")

    def expect_headline(self, text):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(text)
