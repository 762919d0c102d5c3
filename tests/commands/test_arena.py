import json
import os
import subprocess
import sys
from io import StringIO
from pathlib import Path
from statistics import fmean

import pytest
from django.core.management import CommandError, call_command

from games.engine.notation import parse_fleet

FLEET = "A1-E1 C3-C6 H2-J2 E8-G8 A9-A10"


def arena(*arguments, **streams):
    output = StringIO()
    call_command("arena", *arguments, stdout=output, **streams)
    return output.getvalue()


def games(*arguments):
    return json.loads(arena("--json", "--level=easy", *arguments))["games"]


@pytest.fixture
def layouts(tmp_path):
    def write(content):
        path = tmp_path / "fleets.txt"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return f"--layouts={path}"

    return write


def test_json_lists_each_games_searches_in_order(layouts):
    report = json.loads(arena("--json", "--level=normal", layouts(f"{FLEET}\n{FLEET}\n")))
    ship_cells = {str(cell) for ship in parse_fleet(FLEET) for cell in ship.cells}
    searches = [game["searches"] for game in report["games"]]
    assert len(searches) == 2
    assert report["mean"] == fmean(map(len, searches))
    assert report["standard_error"] == pytest.approx(abs(len(searches[0]) - len(searches[1])) / 2)
    for cells in searches:
        assert len(set(cells)) == len(cells)
        assert ship_cells <= set(cells)
        assert cells[-1] in ship_cells


def test_the_default_output_has_the_figures_and_a_histogram():
    options = ("--level", "Easy", "--preset", "Hit again", "--games", "12", "--seed", "3")
    text, report = arena(*options), json.loads(arena(*options, "--json"))
    assert f"{report['mean']:.2f} (standard error {report['standard_error']:.2f})" in text
    for label in ("Median", "Worst game", "Mean turns", "CPU per move"):
        assert label in text
    assert sum(int(line.split()[1]) for line in text.splitlines() if "#" in line) == 12


def test_one_game_has_no_standard_error():
    assert "standard error" not in arena("--level=easy", "--games=1")


def test_a_progress_bar_shows_on_a_terminal_only():
    piped, terminal = StringIO(), StringIO()
    terminal.isatty = lambda: True
    for stream in (piped, terminal):
        arena("--level=easy", "--games=2", stderr=stream)
    assert piped.getvalue().strip() == ""
    assert "Playing" in terminal.getvalue()


def test_the_seed_alone_decides_the_games():
    options = ["--json", "--level=expert", "--against=normal", "--preset=salvo", "--games=2"]
    elsewhere = subprocess.run(
        [sys.executable, "manage.py", "arena", *options],
        env=os.environ | {"PYTHONHASHSEED": "1"},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=True,
    )
    here = json.loads(arena(*options))["games"]
    assert json.loads(elsewhere.stdout)["games"] == here
    assert json.loads(arena(*options, "--seed=1"))["games"] != here


def test_level_against_level_alternates_starts():
    options = ("--level=hard", "--against=easy", "--preset=short", "--games=4")
    report = json.loads(arena(*options, "--json"))
    assert [game["started"] for game in report["games"]] == [True, False, True, False]
    assert report["wins"] == sum(game["won"] for game in report["games"]) > 2
    assert f"{report['win_rate']:.1%}" in arena(*options)


def test_a_salvo_counts_five_searches_to_the_turn():
    [game] = games("--turn-rule=salvo", "--games=1")
    assert game["turns"] == -(-len(game["searches"]) // 5)


def test_hit_again_ends_a_turn_on_water():
    [game] = games("--preset=hit-again", "--games=1")
    assert game["turns"] == len(game["searches"]) - 17 + 1


def test_the_hider_chooses_the_fleets():
    assert games("--games=1", "--hider=expert")[0]["fleet"] != games("--games=1")[0]["fleet"]


def test_given_fleets_repeat_to_fill_the_games(layouts):
    assert [game["fleet"] for game in games(layouts(FLEET), "--games=3")] == [FLEET] * 3


@pytest.mark.parametrize(
    "content",
    [
        f"\ufeff{FLEET}\r\n\r\n",
        f"# my fleets\n\n  {FLEET.lower()}  # the usual\n",
        "A1 - E1, C3–C6; H2-J2\tE8-G8,A9-A10,,\n,,,\n",
        '"A1-E1","C3-C6","H2-J2","E8-G8","A9-A10"',
        "A10-A9 H2-J2 E1-A1 E8-G8 C3-C6",
    ],
)
def test_fleets_read_the_same_however_they_were_typed(layouts, content):
    assert games(layouts(content)) == games(layouts(FLEET))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("\n\n", "holds no fleet"),
        (f"{FLEET}\n\nA1-E2", "line 3: 'A1-E2' is neither a cell"),
        ("A1-E1 C3-C6", "line 1: the ships' lengths are 5 4, but the rules ask for 5 4 3 3 2"),
        (FLEET.replace("A9-A10", "A10-A11"), "line 1: ship 5 is off the sea"),
        ("A1-A2 A1-E1 C3-C6 H2-J2 E8-G8", "line 1: ship 2 overlaps ship 1"),
        (FLEET.replace("A9-A10", "F2-F3"), "line 1: ship 5 is too close to ship 1"),
        (FLEET.encode("utf-16"), "line 1: this is not UTF-8"),
        pytest.param(" " * 4_000_001, "over the limit of 4,000 kB", id="too large"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(layouts, content, message):
    with pytest.raises(CommandError, match=message):
        arena("--preset=classic", layouts(content))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--games=0"], "from 1 to 100,000, not '0'"),
        (["--games=100001"], "from 1 to 100,000"),
        (["--games=2.5"], "not '2.5'"),
        (["--level=brutal"], "invalid choice: 'brutal'"),
        (["--layouts=nowhere.txt"], "Cannot read nowhere.txt"),
        (["--against=easy", "--hider=expert"], "not allowed with"),
    ],
)
def test_bad_options_are_refused(arguments, message):
    with pytest.raises(CommandError, match=message):
        arena(*arguments)
