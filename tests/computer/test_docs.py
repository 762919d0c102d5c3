"""The examples in docs/computer.md work as written."""

import json
import re
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import call_command

from games.engine import computer, odds

PAGE = (Path(__file__).parents[2] / "docs" / "computer.md").read_text("utf-8")
EXAMPLES = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL))


def test_the_python_example():
    exec(EXAMPLES["python"], names := {})
    assert names["odds"].exact


@pytest.mark.parametrize(
    ("language", "command", "key"),
    [("json", ["odds"], "layouts"), ("text", ["arena", "--level=easy", "--layouts"], "mean")],
)
def test_the_file_examples(language, command, key, tmp_path):
    path = tmp_path / "example"
    path.write_text(EXAMPLES[language], "utf-8")
    call_command(*command, str(path), "--json", stdout=(output := StringIO()))
    assert json.loads(output.getvalue())[key] > 0


def test_every_public_name_is_listed():
    assert [name for name in computer.__all__ + odds.__all__ if f"| `{name}" not in PAGE] == []
