from axe_playwright_python.sync_playwright import Axe

_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def assert_accessible(page):
    """No axe-core violation on the page as it stands, in either colour scheme."""
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        results = Axe().run(page, options={"runOnly": _TAGS, "resultTypes": ["violations"]})
        assert results.violations_count == 0, (
            f"{page.title()}, {scheme}\n{results.generate_report()}"
        )
