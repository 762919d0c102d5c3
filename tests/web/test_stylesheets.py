"""A browser drops a declaration that names an unknown variable, and says nothing."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_every_variable_that_is_used_is_set_somewhere():
    files = [*ROOT.glob("static/*s/*.*s"), *ROOT.glob("templates/**/*.*")]
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    used = set(re.findall(r"var\((--[\w-]+)", text))
    assert "--ink" in used
    assert used - set(re.findall(r"(--[\w-]+)[:\"]", text)) == set()
