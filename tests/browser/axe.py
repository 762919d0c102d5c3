from axe_playwright_python.base import AXE_SCRIPT
from axe_playwright_python.sync_playwright import Axe

_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# The schemes differ in nothing but colours, and these are the only rules above that look at them.
_COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def assert_accessible(page):
    """No axe-core violation on the page as it stands, in either colour scheme."""
    for scheme, rules in (("light", _TAGS), ("dark", _COLOUR_RULES)):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        axe = Axe("0" if page.evaluate("'axe' in window") else AXE_SCRIPT)  # Loading it is slow.
        results = axe.run(page, options={"runOnly": rules, "reporter": "no-passes"})
        assert results.violations_count == 0, (
            f"{page.title()}, {scheme}\n{results.generate_report()}"
        )
