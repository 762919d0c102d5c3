"""A person with a browser that runs no scripts, or one that sends what htmx would."""

import re

from bs4 import BeautifulSoup
from django.test import Client

REVEAL = "I have the device: reveal"


def name_of(element):
    return element.get("aria-label") or " ".join(element.get_text().split())


class Page:
    """One response, and what a person could read or press on it."""

    def __init__(self, response, url, outer=None):
        self.response = response
        self.url = url
        self.html = response.content.decode()
        self.soup = BeautifulSoup(self.html, "html.parser")
        # A fragment lands inside the form of the page that asked for it.
        self.outer = outer

    def text_of(self, selector):
        return " ".join(name_of(element) for element in self.soup.select(selector))

    @property
    def headline(self):
        return self.text_of("h1")

    @property
    def notice(self):
        return self.text_of(".notice")

    @property
    def kind(self):
        screen = self.soup.select_one("#screen")
        return screen["class"][1] if screen else None

    @property
    def speech(self):
        return self.soup.select_one("#screen")["data-speech"]

    def cells(self, side="search"):
        """Each cell's state, by coordinate."""
        names = (name_of(face) for face in self.soup.select(f".board.{side} .face"))
        return dict(re.fullmatch(r"(\(.*\)|.*?), (.*)", name).groups() for name in names)

    def cells_that_are(self, state, side="search"):
        return [cell for cell, now in self.cells(side).items() if now.startswith(state)]

    def find(self, name):
        for element in self.soup.select("button, a[href]"):
            if name_of(element) == name or name_of(element).startswith(f"{name},"):
                return element
        return None

    def offers(self, name):
        element = self.find(name)
        return element is not None and not element.has_attr("aria-disabled")

    def submission(self, button):
        """The address, method and fields that pressing `button` sends."""
        whole = (self.outer or self).soup
        own = whole.find(id=button["form"]) if button.has_attr("form") else None
        form = own or button.find_parent("form") or whole.find(id="game")
        fields = _fields_of(form)
        if self.outer and not own and form is whole.find(id="game"):
            fields = {"csrfmiddlewaretoken": fields["csrfmiddlewaretoken"], **_fields_of(self.soup)}
        if button.has_attr("name"):
            fields[button["name"]] = button.get("value", "")
        return button.get("formaction") or form.get("action") or self.url, form, fields


def _fields_of(form):
    fields = {}
    for field in form.select("input[name], select[name], textarea[name]"):
        if field.name == "select":
            option = field.find(selected=True) or field.option
            fields[field["name"]] = option.get("value", option.get_text())
        elif field.name == "textarea":
            fields[field["name"]] = field.get_text().removeprefix("\n")
        elif field.get("type") not in {"radio", "checkbox"}:
            fields[field["name"]] = field.get("value", "")
        elif field.has_attr("checked"):
            fields[field["name"]] = field.get("value", "on")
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
            if element.name == "a":
                self.open(element["href"] if element["href"][0] != "?" else f"/{element['href']}")
            else:
                self._submit(element, changes)
        return self.page

    def send(self, value, **changes):
        """Post a press that may be on no button."""
        button = self.page.soup.select_one("button[name=press]")
        return self._submit(button, {"press": value, **changes})

    def _submit(self, button, changes):
        url, form, fields = self.page.submission(button)
        fields = {name: value for name, value in (fields | changes).items() if value is not None}
        if form.get("method") != "post":
            return self.open(url, fields)
        if not (self.htmx and form.has_attr("hx-post")):
            return self._arrive(self.client.post(url, fields, follow=True), url)
        response = self.client.post(url, fields, headers={"HX-Request": "true"})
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
            self.place(fleet)
        else:
            self.press("Arrange fleet")
        return self.press("Confirm fleet")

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
        go_on = self.page.soup.select_one("#reveal, #main:not([aria-disabled])")
        return self._submit(go_on or self.page.soup.select_one("[aria-label$=unknown]"), {})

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
