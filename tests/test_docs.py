"""The docs' examples and links work."""

import doctest
import re
from pathlib import Path

import pytest

from tests.web.player import Player

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_engine_example():
    results = doctest.testfile(
        str(ROOT / "docs" / "reference.md"), module_relative=False, encoding="utf-8"
    )
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_lesson_plans_addresses_open(db):
    guide = (ROOT / "docs" / "teachers.md").read_text(encoding="utf-8")
    pages = [Player().open(address) for address in re.findall(r"`(/\w+/\?\S+)`", guide)]
    assert [(page.response.status_code, page.notice) for page in pages] == [(200, "")] * 3
    assert "20%" in pages[1].html
