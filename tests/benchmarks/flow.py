"""A whole game from Play now, on a slow link: `python -m tests.benchmarks.flow`."""

from collections import Counter
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.benchmarks.interface import Wire, new_player
from tests.browser.axe import assert_accessible
from tests.browser.chromium import LAN_NAME, launch_options
from tests.server import running_server

SLOW_LINK = {"offline": False, "latency": 150, "downloadThroughput": -1, "uploadThroughput": -1}
# From the finger lifting to the frame that draws the mark.
TIME_MARKS = """() => {
  window.delays = [];
  addEventListener("click", ({ target, timeStamp }) => requestAnimationFrame(() => {
    delays.push(target.closest(".pending") ? performance.now() - timeStamp : Infinity);
  }));
}"""


def play(browser, address):
    player = new_player(browser, address)
    wire = Wire(player.page)
    wire.devtools.send("Network.emulateNetworkConditions", SLOW_LINK)
    player.open()
    player.page.wait_for_load_state("networkidle")
    on_arrival = len(wire.responses)
    player.press("Play now")
    player.page.wait_for_load_state("networkidle")
    first_visit = wire.total()
    player.page.evaluate(TIME_MARKS)
    player.press("Confirm fleet")
    player.play_to_the_end()
    delays = player.page.evaluate("delays")
    searches = player.page.locator(".search .sea :is(.water, .hit, .sunk)").count()
    since = wire.responses[on_arrival:]
    kinds = Counter(kind for kind, url, _size in since if not url.startswith("data:"))
    answers = [size for kind, _url, size in since if kind == "XHR"]
    assert_accessible(player.page)
    print(f"{searches} searches took {player.taps} taps and these requests: {dict(kinds)}")
    print(f"  A tap was marked in {median(delays):.0f} ms at the median, {max(delays):.0f} at most")
    print(f"  First visit {first_visit:,} bytes; largest answer {max(answers):,}, with headers")


def main():
    with (
        TemporaryDirectory() as data_dir,
        running_server(data_dir) as address,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(**launch_options())
        for _game in range(3):
            play(browser, address.replace("127.0.0.1", LAN_NAME))


if __name__ == "__main__":
    main()
