"""Safari 15 drops these declarations, and says nothing."""

import re
from pathlib import Path

FILES = (Path(__file__).parents[2] / "static" / "css").glob("*.css")
CSS = "".join(file.read_text(encoding="utf-8") for file in FILES)


def test_long_words_are_broken_in_the_way_that_it_knows():
    assert "word-break: break-word" in CSS
    assert "overflow-wrap: anywhere" not in CSS


def test_selecting_is_turned_off_with_its_prefix():
    assert CSS.count("-webkit-user-select") == len(re.findall(r"\suser-select", CSS)) > 0
