import json
import re
from io import BytesIO, StringIO, TextIOWrapper

import pytest
from django.core.management import CommandError, call_command

from tests.odds.charts import KNOWN

[POSITION] = (known for known in KNOWN if known["name"] == "position-9")
ANSWER = {"layouts": 170, "cell_layouts": POSITION["cell_layouts"], "exact": True}


@pytest.fixture
def odds(tmp_path):
    def run(content, *arguments, **streams):
        path, output = tmp_path / "position.json", StringIO()
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
        call_command("odds", str(path), *arguments, stdout=output, **streams)
        return output.getvalue()

    return run


def test_json_gives_the_counts(odds):
    assert json.loads(odds(POSITION, "--json")) == ANSWER


def test_a_dash_reads_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", TextIOWrapper(BytesIO(json.dumps(POSITION).encode())))
    call_command("odds", "-", "--json", stdout=(output := StringIO()))
    assert json.loads(output.getvalue()) == ANSWER


def test_the_heat_map_needs_no_colour(odds):
    position = {"size": 4, "fleet": [3, 2], "water": ["D2"], "hits": {"C3": None}}
    text = odds(position | {"sunk": [{"ship": 2, "cells": ["A1", "B1"]}]})
    assert [" ".join(line.split()) for line in text.splitlines()[:5]] == [
        "A B C D",
        "1 # # 25 .",
        "2 . . 50 o",
        "3 25 50 x 25",
        "4 . . 25 .",
    ]
    assert "Layouts that fit: 4 (exact)." in text
    assert "Likeliest: C2, B3 (50.0%)." in text


def test_the_heat_map_is_shaded_on_a_terminal(odds, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    assert "\x1b[" in odds(POSITION, "--force-color")


def test_an_estimate_says_so(odds):
    position = {"size": 7, "fleet": [3, 3, 2, 2, 2, 1, 1, 1]}
    assert "a sampled estimate" in odds(position)
    assert json.loads(odds(position, "--json"))["exact"] is False


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + json.dumps(POSITION, indent=1).replace("\n", "\r\n\r\n"),
        json.dumps(POSITION).lower(),
        {f" {key.upper()}": value for key, value in POSITION.items()},
        POSITION | {"size": "8", "fleet": "4-3-2", "spacing": "Corners"},
        POSITION | {"water": "d4, e5; c6", "hits": [" h 3", "4H"]},
        POSITION | {"sunk": [{"ship": 2.0, "cells": ["D1", "B1", "C1"]}]},
    ],
    ids=["windows", "lower case", "keys", "rules as text", "cells as text", "any order"],
)
def test_a_position_reads_the_same_however_it_was_typed(odds, content):
    assert json.loads(odds(content, "--json")) == ANSWER


def test_a_misspelt_key_is_pointed_out(odds):
    odds(POSITION | {"watter": ["A1"]}, stderr=(errors := StringIO()))
    assert "unknown key 'watter'" in errors.getvalue()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "line 1, column 1: this is not JSON"),
        ('{"size": 8,\n"fleet": [4 3]}', "line 2, column 13: this is not JSON"),
        pytest.param("[" * 60_000, "nested too deeply", id="nested"),
        pytest.param(" " * 64_001, "over the limit of 64 kB", id="too large"),
        ('{"size": 8, "Size": 9}', "'Size' is given twice"),
        ([1, 2], "expected one position"),
        ({"positions": KNOWN[:2]}, "expected one position"),
        ({"size": 8}, '"fleet" is missing'),
        (POSITION | {"size": 16}, '"size": expected a whole number from 1 to 15, not 16'),
        (POSITION | {"size": True}, "not True"),
        (POSITION | {"fleet": [1] * 13}, "at most 12 ship lengths"),
        (POSITION | {"fleet": []}, "the fleet has no ships"),
        (POSITION | {"fleet": [9]}, "a ship of length 9 does not fit"),
        (POSITION | {"fleet": [8] * 5}, "the fleet does not fit"),
        (POSITION | {"spacing": "snug"}, "not 'snug'"),
        (POSITION | {"water": ["4"]}, "\"water\": '4' is neither a cell"),
        (POSITION | {"water": 4}, '"water": expected a list of cells'),
        (POSITION | {"hits": {"H3": "two"}}, "not 'two'"),
        (POSITION | {"sunk": ["B1"]}, '"sunk": expected a sunk ship'),
        (POSITION | {"sunk": [{"ship": 2, "cells": ["B1", "D1"]}]}, "one straight ship"),
        (POSITION | {"sunk": [{"ship": 1, "cells": ["B1", "C1"]}]}, "ship 1 has length 4, but"),
        (POSITION | {"water": ["I1"]}, "no layout fits: I1 is off the sea"),
        (POSITION | {"water": ["H3"]}, "no layout fits: H3 is marked twice"),
        (POSITION | {"hits": {"H3": 2}}, "ship 2 is not in the fleet, or is already sunk"),
        (POSITION | {"water": ["H2", "H5"]}, "the hits cover all of H3-H4"),
        (POSITION | {"hits": ["A8", "H8", "H1"]}, "no layout of them all fits every mark"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_position_is_refused_with_its_cause(odds, content, message):
    with pytest.raises(CommandError, match=re.escape(message)):
        odds(content)
