import json
import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

PUZZLE = {
    "rows": [1, 1, 0, 4, 0, 4],
    "columns": [2, 3, 2, 1, 0, 2],
    "water": ["B6"],
    "hits": ["C6"],
}
ANSWER = {"layouts": 1, "exact": True, "ships": "A4-C4 C6-D6 B1-B2 F4 A6 F6", "level": 1}
OPEN = {"rows": [1, 0, 1], "columns": [1, 0, 1], "fleet": [1, 1]}


@pytest.fixture
def puzzle(tmp_path):
    def run(content, *arguments, **streams):
        path, run.output = tmp_path / "puzzle.json", StringIO()
        path.write_bytes((content if isinstance(content, str) else json.dumps(content)).encode())
        call_command("puzzle", str(path), *arguments, stdout=run.output, **streams)
        return [" ".join(line.split()) for line in run.output.getvalue().strip().splitlines()]

    return run


def test_it_solves_explains_or_only_prints(puzzle):
    solved, printed = puzzle(PUZZLE, "--steps"), puzzle(PUZZLE, "--print")
    assert (solved[7], printed[7]) == ("6 # o # # . # 4", "6 . o x . . . 4")
    assert {"It has exactly one layout.", "Level 1: Counting."} <= set(solved) & set(printed)
    assert "1. Row 6 needs 3 more, and only 3 cells are left. So A6, D6, F6 hold a ship." in solved
    assert "A4" not in str(printed)


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + json.dumps(PUZZLE, indent=1).replace("\n", "\r\n").lower(),
        {key.upper(): value for key, value in PUZZLE.items()},
        PUZZLE | {"rows": "1 1 0 4 0 4", "columns": "２,3; 2, 1,0,2", "water": "6b"},  # noqa: RUF001
        PUZZLE | {"rows": ["1", 1.0, 0, 4, 0, " 4"], "size": "6", "fleet": "3-2-2-1-1-1"},
        PUZZLE | {"sunk": "a4 - c4, F6", "fleet": None},
        PUZZLE | {"sunk": ["F6", "A6"], "spacing": "corners"},
        PUZZLE | {"sunk": [{"ship": 6, "cells": ["F6"]}]},
    ],
    ids=["windows", "keys", "text", "numbers", "sunk as text", "sunk as list", "sunk as in odds"],
)
def test_a_puzzle_reads_the_same_however_it_was_typed(puzzle, content):
    assert list(map(json.loads, puzzle(content, "--json"))) == [ANSWER]


def test_a_list_is_gone_through_to_its_end_and_each_fault_is_named(puzzle):
    faults = r"puzzle 1 has more than one layout \(2\); puzzle 3 has no layout\.$"
    with pytest.raises(CommandError, match=faults):
        puzzle([OPEN, PUZZLE, OPEN | {"water": "A1 C1"}], "--json", "--count")
    lines = puzzle.output.getvalue().splitlines()
    assert [json.loads(line)["layouts"] for line in lines] == [2, 1, 0]


def test_a_search_that_gives_up_is_no_verdict(puzzle, monkeypatch):
    monkeypatch.setattr("games.engine.puzzles.layouts.MOST_TRIES", 1)
    with pytest.raises(CommandError, match="too open"):
        puzzle(PUZZLE)


def test_a_misspelt_key_is_pointed_out(puzzle):
    puzzle(PUZZLE | {"watter": ["A1"]}, stderr=(errors := StringIO()))
    assert "unknown key 'watter'" in errors.getvalue()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "this is not JSON"),
        ([], "a list of 1 to 100"),
        ([PUZZLE, 3], "puzzle 2: expected an object"),
        ({"rows": [1, 1]}, '"columns" is missing'),
        (PUZZLE | {"rows": [1, 1]}, '"rows" has 2 totals, but "columns" has 6'),
        (PUZZLE | {"rows": [1] * 16}, "expected 2 to 15 totals"),
        (PUZZLE | {"rows": [1, 1, 0, 4, 0, -4]}, "from 0 to 6, not -4"),
        (PUZZLE | {"rows": [1, 1, 0, 4, 0, 3]}, "its rows add up to 9, its columns to 10"),
        (PUZZLE | {"size": 7}, '"size" is 7'),
        (OPEN | {"fleet": None}, '"fleet" is missing'),
        (OPEN, "more than one layout (at least 2)"),
        (PUZZLE | {"spacing": "touching"}, "never touch"),
        (PUZZLE | {"water": ["G1"]}, "G1 is off the sea"),
        (PUZZLE | {"water": ["C6"]}, "C6 is marked twice"),
        (PUZZLE | {"hits": {"C6": 2}}, "no ship numbers"),
        (PUZZLE | {"hits": ["F4"]}, "has no layout"),
        (PUZZLE | {"sunk": "A1-D1"}, "not so many ships of length 4"),
        (PUZZLE | {"sunk": "A1-B2"}, "nor a straight ship"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_puzzle_is_refused_with_its_cause(puzzle, content, message):
    with pytest.raises(CommandError, match=re.escape(message)):
        puzzle(content)
