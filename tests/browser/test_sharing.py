"""Copy link and Share, with a share sheet and without."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LAN_NAME

pytestmark = pytest.mark.slow


def pasted(page):
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('textarea'), {id: 'pad'}))"
    )
    page.locator("#pad").press("ControlOrMeta+V")
    return page.locator("#pad").input_value()


def invite(host):
    host.open("")
    host.press("Invite a friend")
    return host.page.get_by_label("Send this link").input_value()


@pytest.mark.parametrize("label", ["Copy link", "Share"])
def test_on_plain_http_either_button_copies_the_link(new_player, address, label):
    host = new_player(at=address.replace("127.0.0.1", LAN_NAME))
    link = invite(host)
    host.page.get_by_role("button", name=label).click()
    expect(host.page.locator("#shared")).to_contain_text("Copied.")
    expect(host.page.get_by_role("button", name=label)).to_be_focused()
    assert pasted(host.page) == link


def test_share_opens_the_share_sheet_where_there_is_one(new_player):
    host = new_player(phone=True)
    host.page.add_init_script("navigator.share = async ({ text }) => { window.sent = text; }")
    link = invite(host)
    host.page.get_by_role("button", name="Share").tap()
    assert host.page.evaluate("window.sent").endswith(link)
