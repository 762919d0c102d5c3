import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.engine.axes import Axes, AxisStyle, axes_for
from games.engine.computer import Level
from games.engine.game_file import MOST_BYTES, GameFile, GameFileError, read_game, write_game
from games.engine.rules import PRESETS
from games.review.file_wording import explain_file
from tests.review.games import FLEETS, TEXT, played, scripted

FILE = GameFile(scripted(), ("Zoë", ""), "hard", 2)


def refusal(data):
    with pytest.raises(GameFileError) as refused:
        read_game(data.encode() if isinstance(data, str) else data)
    return explain_file(refused.value)


def test_a_version_1_file_opens():
    assert read_game(TEXT.encode()) == FILE


def test_a_game_is_written_as_the_documented_example():
    assert write_game(FILE) == TEXT
    assert TEXT in (Path(__file__).parents[2] / "docs/game-file.md").read_text("utf-8")


@pytest.mark.parametrize("preset", PRESETS)
def test_every_preset_comes_back_as_it_was(preset):
    game = played(replace(PRESETS[preset], identify=True), 1, (Level.NORMAL, Level.NORMAL))
    assert read_game(write_game(GameFile(game)).encode()) == GameFile(game)


@pytest.mark.parametrize("ending", ["2 resigns", "1 timeout", "1 search A1; 1 resigns"])
def test_a_forfeit_comes_back_as_it_was(ending):
    file = GameFile(scripted(f"{FLEETS}; {ending}"))
    assert read_game(write_game(file).encode()) == file


def test_an_unfinished_game_is_never_written():
    with pytest.raises(ValueError, match="over"):
        write_game(GameFile(scripted(FLEETS)))


@pytest.mark.parametrize(
    "axes",
    [
        axes_for(5, AxisStyle.XY),
        axes_for(5, AxisStyle.QUADRANTS),
        axes_for(5, AxisStyle.QUADRANTS, -1, is_plane=True),
        Axes(AxisStyle.WORDS, ("yo", "tú", "C#", "a: b", "él, ella"), tuple("一二三四五")),
    ],
    ids=lambda axes: axes.style,
)
def test_axis_labels_come_back_as_they_were(axes):
    file = replace(FILE, axes=axes)
    assert read_game(write_game(file).encode()) == file


@pytest.mark.parametrize(
    ("old", "new", "lines"),
    [
        ("B1   # water", "B1 #HIT", [14]),
        ("C2   # hit", "C2 # miss, alas", [20]),
        ("D2   # sunk", "D2 # hit", [26]),
        ("A3-A4", "C3-C4", [25]),
        ("B1   # water", "B1 # water hit", []),
        ("B1   # water", "B1 # I hoped for a hit", []),
        ("C2   # hit", "C2 # waterloo", []),
        ("   # water", "", []),
    ],
    ids=range(8),
)
def test_a_recorded_result_is_checked_against_the_replay(old, new, lines):
    file = read_game(TEXT.replace(old, new).encode())
    assert [disagreement.line for disagreement in file.disagreements] == lines


def test_a_name_stays_text():
    file = replace(FILE, names=("#1: a\n2 resigns\u2028", "\0<b>"))
    again = read_game(write_game(file).encode())
    assert (again.game, again.names) == (FILE.game, ("#1: a 2 resigns", "<b>"))


@pytest.mark.parametrize(
    "retyped",
    [
        TEXT.upper().replace("ZOË", "Zoë"),
        TEXT.lower().replace("zoë", "Zoë"),
        TEXT.replace(" ", " \t\xa0"),
        TEXT.replace("3 2", "3,2").replace(" ", ""),
        TEXT.replace("\n", "  \r\n\r\n "),
        TEXT.replace("\n", "\r"),
        "\ufeff\n# From Tuesday: a good one\n" + TEXT.strip(),
        TEXT.replace("-", " – "),
        re.sub(r"\b([A-E])([1-5])", r"\1 \2", TEXT),
        re.sub(r"\b([A-E])([1-5])", r"\2\1", TEXT),
        TEXT.replace(":", "\N{FULLWIDTH COLON}").replace("5", "\N{FULLWIDTH DIGIT FIVE}"),
    ],
    ids=range(11),
)
def test_how_it_was_typed_or_saved_makes_no_difference(retyped):
    assert read_game(retyped.encode()) == FILE


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("1 search A2", "1 search B1", "Line 16: B1 has already been searched."),
        ("1 search A2", "1 search Z99", "Line 16: Z99 is off the sea."),
        ("1 search A2", "2 search A2", "Line 16: It is the other player’s turn."),
        ("1 search A2", "1 search A2 A3", "Line 16: This turn takes 1 cell, not 2."),
        ("1 search A2", "1 search A\0", "Line 16: “1 search A\ufffd"),
        ("1 search A2", "1 search A\u0628", "is neither a move"),
        ("1 search A2", "1 resigns", "Line 17: The game is over."),
        ("A3-A4", "A1-A2", "Line 12: Ship 2 overlaps ship 1."),
        ("A3-A4", "A3-A5", "Line 12: The ships must have the lengths 3, 2, not 3, 3."),
        ("A3-A4", "a3 - b4", "Line 12: “A3-B4” is not a ship. Give two ends in one row"),
        ("A3-A4", "A3-A4-A5", "Line 12: “A3-A4-A5” is not a ship."),
        ("E4-E5", "D5-E5", "is over. Line 28 disagrees: it gives E4 as “hit”, but the replay"),
        ("first: 1", "axes: words", "The setting “columns” is missing."),
        ("first: 1", "columns: a, b, c, d, d", "Line 7: “columns” needs 5 different labels"),
        ("first: 1", "columns: a, b, c, d, -", "Line 7: “columns” needs 5 different labels"),
        ("first: 1", "columns: a, b, c, d, " + "e" * 25, "of at most 24 letters"),
        ("2 fleet B2-D2 E4-E5", "", "Line 14: Both fleets must be confirmed first."),
        ("1 search E5", "", "The moves stop before the game is over."),
        ("game 1", "game 2", "Line 1: This release cannot read version 2"),
        ("Fleet Search", "Chess", "Line 1: A game file begins with"),
        ("size: 5", "size: 26", "Line 2: “size: 26” is not allowed. This setting takes: 5–15."),
        ("size: 5", "size: " + "9" * 5000, "This setting takes: 5–15."),
        ("size: 5", "", "The setting “size” is missing."),
        ("size: 5", "seize: 5", "Line 2: There is no setting called “seize”."),
        ("first: 1", "size: 5", "Line 7: “size: 5” repeats an earlier setting."),
        ("3 2", "7 2", "Line 3: A ship of 7 cells is longer than a 5×5 sea."),
        ("3 2", "1 " * 13, "This setting takes: 1–12 × 1–7."),
        ("alternate", "often", "This setting takes: alternate, hit-again, salvo."),
    ],
    ids=range(28),
)
def test_a_fault_is_named_with_its_line(old, new, message):
    assert message in refusal(TEXT.replace(old, new))


def test_size_and_encoding_are_checked_first():
    assert read_game(TEXT.encode().ljust(MOST_BYTES)) == FILE
    assert "at most 64 kB" in refusal(TEXT.encode().ljust(MOST_BYTES + 1))
    assert "not UTF-8" in refusal(TEXT.encode("utf-16"))
    assert "begins with" in refusal("")


@given(st.integers(0, len(TEXT)), st.integers(0, 9), st.text("12AEZ :#-,\n\0é\u0662", max_size=4))
def test_a_damaged_file_is_a_finished_game_or_a_worded_refusal(start, length, inserted):
    try:
        outcome = read_game(
            (TEXT[:start] + inserted + TEXT[start + length :]).encode()
        ).game.outcome
    except GameFileError as error:
        outcome = explain_file(error)
    assert outcome
