"""Pages that wait at the server, in several tabs and behind a proxy that cuts them off."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_online import meet

pytestmark = pytest.mark.slow


def is_wait(request):
    return "/news/" in request.url


@pytest.fixture
def match(new_player):
    inviter, guest = new_player(), new_player()
    meet(inviter, guest)
    inviter.deploy()
    inviter.expect_headline("Ben is placing")
    return inviter, guest


def test_news_needs_no_timer(match):
    inviter, guest = match
    inviter.page.add_init_script("""{
      const set = setTimeout;
      window.setTimeout = (call, delay = 0) => delay > 100 ? 0 : set(call, delay);
    }""")
    with inviter.page.expect_request(is_wait):
        inviter.page.reload()
    guest.deploy()
    expect(inviter.page.get_by_role("heading", level=1)).to_contain_text("turn")


def test_eight_tabs_leave_connections_for_presses_and_all_hear(match):
    inviter, guest = match
    context, holds = inviter.page.context, set()
    context.on("request", lambda sent: is_wait(sent) and holds.add(sent.frame.page))
    tabs = [context.new_page() for _tab in range(7)]
    for tab in tabs:
        with tab.expect_response("**/poll/*"):
            tab.goto(inviter.page.url)
    guest.deploy()
    for tab in tabs:
        expect(tab.get_by_role("heading", level=1)).to_contain_text("turn")
    assert 1 <= len(holds) <= 3


def test_a_page_waits_less_long_once_a_proxy_has_cut_it_off(match, console_errors):
    inviter, guest = match
    page, held = inviter.page, []
    page.clock.install()
    page.route("**/news/*", lambda route: held.append(route), times=1)
    with page.expect_request(is_wait):
        page.reload()
    page.clock.fast_forward(10_000)
    with page.expect_request(lambda sent: sent.headers.get("news-hold") in {"8", "9", "10"}):
        held[0].fulfill(status=504, body="Gateway Timeout")
    guest.deploy()
    expect(page.get_by_role("heading", level=1)).to_contain_text("turn")
    console_errors.clear()
