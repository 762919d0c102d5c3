"""The docs' examples and links work."""

import doctest
import re
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command

from tests.web.player import Player

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", ["reference.md", "puzzles.md"])
def test_the_engine_examples(page):
    results = doctest.testfile(str(ROOT / "docs" / page), module_relative=False, encoding="utf-8")
    assert results.attempted
    assert not results.failed


def test_the_puzzle_file_gives_the_output_beside_it(tmp_path):
    page = (ROOT / "docs" / "puzzles.md").read_text(encoding="utf-8")
    examples = dict(re.findall(r"```(\w+)\n(.*?)```", page, re.DOTALL))
    (path := tmp_path / "puzzle.json").write_text(examples["json"], encoding="utf-8")
    call_command("puzzle", str(path), stdout=(output := StringIO()))
    assert output.getvalue().strip() == examples["text"].strip()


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
