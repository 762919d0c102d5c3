"""The docs' examples and links work."""

import doctest
import re
from pathlib import Path

import pytest

from tests.web.player import Player

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_engine_example():
    results = doctest.testfile(
        str(ROOT / "docs" / "reference.md"), module_relative=False, encoding="utf-8"
    )
    assert results.attempted
    assert not results.failed


@pytest.mark.parametrize("doc", PAGES, ids=lambda doc: doc.name)
def test_links_lead_to_files(doc):
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', doc.read_text(encoding="utf-8"))
    assert [target for target in targets if not (doc.parent / target).exists()] == []


def anchors_of(doc):
    headings = re.findall(r"^#+ (.+)", doc.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("doc", PAGES, ids=lambda doc: doc.name)
def test_links_lead_to_headings(doc):
    links = re.findall(r"\]\(([\w./-]*)#([^)]+)\)", doc.read_text(encoding="utf-8"))
    targets = [(doc.parent / file if file else doc, anchor) for file, anchor in links]
    assert [anchor for file, anchor in targets if anchor not in anchors_of(file)] == []


def test_the_lesson_plans_addresses_open(db):
    guide = (ROOT / "docs" / "teachers.md").read_text(encoding="utf-8")
    pages = [Player().open(address) for address in re.findall(r"`(/\w+/\?\S+)`", guide)]
    assert [
        (page.response.status_code, page.select(".notice:not([hidden])")) for page in pages
    ] == [(200, [])] * 3
    assert "20%" in pages[2].html


def test_the_benchmarks_that_the_docs_name_exist():
    text = "".join(doc.read_text(encoding="utf-8") for doc in PAGES)
    figures = (ROOT / "docs" / "performance.md").read_text(encoding="utf-8")
    names = {*re.findall(r"tests\.benchmarks\.(\w+)", text), *re.findall(r"`(\w+) --", figures)}
    assert "load" in names
    assert names <= {file.stem for file in (ROOT / "tests" / "benchmarks").glob("*.py")}
