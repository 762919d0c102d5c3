"""Taps, bytes and latency as a player meets them: `python -m tests.benchmarks.interface`."""

from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import sync_playwright

from tests.browser.chromium import LAN_NAME, launch_options
from tests.browser.player import PHONE, BrowserPlayer
from tests.server import running_server

LATENCY_MS = 300
IS_OWN_TURN = "() => document.title.startsWith('Your turn')"
SALVO = ["A1", "C3", "E5", "G7", "J10"]
TIME_ACKNOWLEDGEMENTS = """() => {
  window.delays = [];
  addEventListener("click", ({ target, timeStamp, isTrusted }) => requestAnimationFrame(() => {
    if (isTrusted && target.matches(".pending")) delays.push(performance.now() - timeStamp);
  }));
}"""


class Wire:
    """The size of each response as Chromium received it, headers included."""

    def __init__(self, page):
        self.responses = []
        self._requests = {}
        self.devtools = page.context.new_cdp_session(page)
        self.devtools.send("Network.enable")
        self.devtools.on("Network.requestWillBeSent", self._on_request)
        self.devtools.on("Network.loadingFinished", self._on_finished)

    def _on_request(self, event):
        if redirect := event.get("redirectResponse"):
            self.responses.append(("Document", redirect["url"], redirect["encodedDataLength"]))
        self._requests[event["requestId"]] = (event["type"], event["request"]["url"])

    def _on_finished(self, event):
        if event["requestId"] in self._requests:
            self.responses.append((*self._requests[event["requestId"]], event["encodedDataLength"]))

    def total(self, *kinds):
        return sum(size for kind, _url, size in self.responses if not kinds or kind in kinds)


def new_player(browser, address):
    page = browser.new_page(viewport=PHONE, has_touch=True)
    return BrowserPlayer(page, address, touch=True)


def first_visit(browser, address, label):
    player = new_player(browser, address)
    wire = Wire(player.page)
    player.start()
    player.page.wait_for_load_state("networkidle")
    print(f"Cold cache to the first game screen, {label}: {wire.total():,} bytes")
    print(f"  of which HTML and CSS: {wire.total('Document', 'Stylesheet'):,} bytes")
    for _kind, url, size in wire.responses:
        if size:
            print(f"  {size:7,}  {url.removeprefix(address)}")
    player.deploy()
    player.choose("E5")
    player.press("Search")
    print(f"Taps from the home page to the first committed search: {player.taps}")


def search_sizes(browser, address, query):
    player = new_player(browser, address)
    player.start(query)
    player.deploy()
    sizes = []

    def measure(request):
        if "press=search" in (request.post_data or ""):
            sizes.append(request.sizes()["responseBodySize"])

    player.page.on("requestfinished", measure)
    player.play_to_the_end()
    print(f"Search responses, {query}: median {median(sizes):,.0f}, largest {max(sizes):,} bytes")


def slow_link(browser, address):
    player = new_player(browser, address)
    player.start("preset=salvo")
    player.deploy()
    conditions = {"latency": LATENCY_MS, "downloadThroughput": -1, "uploadThroughput": -1}
    Wire(player.page).devtools.send(
        "Network.emulateNetworkConditions", {"offline": False, **conditions}
    )
    player.page.evaluate(TIME_ACKNOWLEDGEMENTS)
    for box in [player.cell(name).bounding_box() for name in SALVO]:
        player.page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    player.settle()
    delays = player.page.evaluate("delays")
    queued = [player.cell(name).get_attribute("aria-label") for name in SALVO]
    print(
        f"With {LATENCY_MS} ms added: {len(delays)} of {len(SALVO)} taps marked by the next frame,"
    )
    print(f"  the slowest after {max(delays):.0f} ms; the queue reads {'; '.join(queued)}")


def news_delay(browser, address):
    players = host, guest = new_player(browser, address), new_player(browser, address)
    host.open()
    host.press("Invite a friend")
    guest.page.goto(host.page.url)
    guest.press("Join game")
    for player in players:
        player.deploy()
    delays, rng = [], Random(0)
    for mover, waiter in [players, players[::-1]] * 15:
        mover.page.wait_for_function(IS_OWN_TURN)
        mover.step()
        # Otherwise every move would fall at the same point between two polls.
        mover.page.wait_for_timeout(rng.randrange(1000))
        began = perf_counter()
        mover.press("Search")
        waiter.page.wait_for_function(IS_OWN_TURN)
        delays.append(perf_counter() - began)
    print(f"Online, from Search to the other screen: median {median(delays):.2f} s,", end=" ")
    print(f"longest of {len(delays)} {max(delays):.2f} s")


def main():
    with (
        TemporaryDirectory() as data_dir,
        running_server(data_dir) as address,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**launch_options())
        first_visit(browser, address, "localhost or https (Brotli)")
        first_visit(browser, address.replace("127.0.0.1", LAN_NAME), "plain http (gzip)")
        for query in ("preset=standard&opponent=easy", "preset=salvo&identify=on&opponent=easy"):
            search_sizes(browser, address, query)
        slow_link(browser, address)
        news_delay(browser, address)


if __name__ == "__main__":
    main()
