"""A person with a browser that runs no scripts, or one that sends what htmx would."""

import re
from urllib.parse import urlencode, urljoin

from django.test import Client
from selectolax.lexbor import LexborHTMLParser

REVEAL = "I have the device: reveal"
UNCHOSEN = ".search button[value^=choose]:not([aria-disabled])"


def name_of(element):
    return element.attrs.get("aria-label") or " ".join(element.text().split())


class Page:
    """One response, and what a person could read or press on it."""

    def __init__(self, response, url, outer=None):
        self.response = response
        self.url = url
        self.html = response.content.decode()
        tree = LexborHTMLParser(self.html)
        self.select, self.first = tree.css, tree.css_first
        # A fragment lands inside the form of the page that asked for it.
        self.outer = outer
        link = self.first("form[method=post]:not(#game) input[readonly]")
        assert link is None, "Enter in a link that is there to be copied would send its form."

    def text_of(self, selector):
        return " ".join(name_of(element) for element in self.select(selector))

    @property
    def headline(self):
        return self.text_of("h1")

    @property
    def notice(self):
        return self.text_of(".notice:not([hidden])").strip()

    @property
    def kind(self):
        screen = self.first("#screen")
        return screen.attrs["class"].split()[1] if screen else None

    @property
    def speech(self):
        return self.first("#screen").attrs["data-speech"]

    def cells(self, side="search"):
        """Each cell's state, by coordinate."""
        names = (name_of(face) for face in self.select(f".board.{side} .face"))
        return dict(re.fullmatch(r"(\(.*\)|.*?), (.*)", name).groups() for name in names)

    def cells_that_are(self, state, side="search"):
        return [cell for cell, now in self.cells(side).items() if now.startswith(state)]

    def find(self, name):
        elements = self.select("button, a[href]")
        return next(
            (e for e in elements if f"{name_of(e)},".replace("、", ",").startswith(f"{name},")),
            None,
        )

    def offers(self, name):
        element = self.find(name)
        return element is not None and "aria-disabled" not in element.attrs

    def submission(self, button):
        """The address, the form and the fields of pressing `button`."""
        whole, form = self.outer or self, button
        while form is not None and form.tag != "form":
            form = form.parent
        if "form" in button.attrs:
            form = whole.first(f"#{button.attrs['form']}")
        fields = _fields_of(form) if form else _fields_of(self.first("body"))
        if not form:
            form = whole.first("#game")
            fields["csrfmiddlewaretoken"] = _fields_of(form)["csrfmiddlewaretoken"]
        if "name" in button.attrs:
            fields[button.attrs["name"]] = button.attrs.get("value") or ""
        return button.attrs.get("formaction") or form.attrs.get("action") or self.url, form, fields


def _fields_of(form):
    fields = {}
    for field in form.css("input[name], select[name], textarea[name]"):
        attributes = field.attributes
        if field.tag == "select":
            option = field.css_first("[selected]") or field.css_first("option")
            fields[attributes["name"]] = option.attrs.get("value", option.text()) or ""
        elif field.tag == "textarea":
            fields[attributes["name"]] = field.text()
        elif attributes.get("type") not in {"radio", "checkbox"}:
            fields[attributes["name"]] = attributes.get("value") or ""
        elif "checked" in attributes:
            fields[attributes["name"]] = attributes.get("value", "on")
    return fields


class Player:
    def __init__(self, *, htmx=False, client=None):
        self.client = client or Client(enforce_csrf_checks=True)
        self.htmx = htmx
        self.page = None

    def other_tab(self):
        tab = Player(htmx=self.htmx, client=self.client)
        tab.page = self.page
        return tab

    def open(self, url, data=None):
        return self._arrive(self.client.get(url, data, follow=True), url)

    def reload(self):
        return self.open(self.page.url)

    def start(self, query=""):
        self.open(f"/?{query}")
        return self.press("Start game")

    def press(self, *names, **changes):
        """Press each named button or link. A change of None leaves a field out."""
        for name in names:
            element = self.page.find(name)
            assert element is not None, f"No {name!r} on the page {self.page.headline!r}"
            if element.tag == "a":
                self.open(urljoin(self.page.url, element.attrs["href"]))
            else:
                self._submit(element, changes)
        return self.page

    def send(self, value, **changes):
        """Post a press that may be on no button."""
        button = self.page.first("button[name=press]")
        return self._submit(button, {"press": value, **changes})

    def _submit(self, button, changes):
        url, form, fields = self.page.submission(button)
        fields = {name: value for name, value in (fields | changes).items() if value is not None}
        if form.attrs.get("method") != "post":
            return self.open(url, fields)
        if "enctype" in form.attrs:
            return self._arrive(self.client.post(url, fields, follow=True), url)
        body = (urlencode(fields, doseq=True), "application/x-www-form-urlencoded")
        if not (self.htmx and "hx-post" in form.attrs):
            return self._arrive(self.client.post(url, *body, follow=True), url)
        response = self.client.post(url, *body, headers={"HX-Request": "true"})
        if "HX-Redirect" in response:
            return self.open(response["HX-Redirect"])
        assert response.status_code == 200
        self.page = Page(response, url, outer=self.page.outer or self.page)
        return self.page

    def _arrive(self, response, url):
        chain = response.redirect_chain
        self.page = Page(response, chain[-1][0].partition("#")[0] if chain else url)
        return self.page

    def deploy(self, fleet=None):
        """Place ships given as `A1-D1 C3-C5`, or at random, and confirm them."""
        if fleet:
            self.lay_out(fleet)
        else:
            self.press("Arrange fleet")
        return self.press("Confirm fleet")

    def lay_out(self, fleet):
        """The last of `place`'s three presses for each ship, which is all that most tests need."""
        for number, ship in enumerate(fleet.split(), 1):
            start, end = ship.split("-")
            self.send(f"place {number} {start} {'down' if start[0] == end[0] else 'across'}")
        return self.page

    def place(self, fleet):
        for ship in fleet.split():
            start, end = ship.split("-")
            self.press("Down" if start[0] == end[0] else "Across", start, "Place a ship")
        return self.page

    def start_shared(self, first_fleet=None, second_fleet=None, query="preset=short"):
        self.start(f"opponent=device&{query}")
        for fleet in (first_fleet, second_fleet):
            self.deploy(fleet)
            if self.page.kind == "privacy":
                self.press(REVEAL)
        return self.page

    def step(self):
        """Do the next obvious thing."""
        go_on = self.page.first("#reveal, #main:not([aria-disabled])")
        return self._submit(go_on or self.page.first(UNCHOSEN), {})

    def play_to_the_end(self):
        for _step in range(2000):
            if self.page.kind == "finished":
                return self.page
            self.step()
        raise AssertionError("The game did not end.")

    def edit_session(self, change):
        session = self.client.session
        change(session)
        session.save()
