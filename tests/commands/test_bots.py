import json
import re
import sys
from pathlib import Path

import pytest
from django.core.management import CommandError

from tests.commands.test_arena import arena

PAGE = (Path(__file__).parents[2] / "docs" / "bots.md").read_text("utf-8")
EXAMPLES = dict(re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL))


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(source, *arguments):
        Path("bot.py").write_bytes(source.encode())
        return arena("--bot=bot.py", "--preset=short", "--games=2", *arguments)

    return run


def returning(expression):
    return f"def search(chart):\n    return {expression}\n"


def test_the_ten_line_example_beats_easy_and_repeats_with_its_seed(bot):
    source = EXAMPLES["python"]
    assert len(source.splitlines()) == 10
    one, again = (json.loads(bot(source, "--json", "--games=20", "--against=easy")) for _ in "12")
    assert (one["level"], one["bot"], one["games"]) == (None, "bot.py", again["games"])
    assert one["wins"] > 12


def test_the_documented_commands_report_as_for_a_level(bot):
    for command in EXAMPLES["sh"].splitlines():
        report = bot(EXAMPLES["python"], *command.split()[2:], "--games=2")
        assert report.startswith("bot.py against ")
        assert "Mean searches" in report


@pytest.mark.parametrize(
    "expression",
    [
        "chart.unsearched[0]",
        "str(chart.unsearched[0]).lower()",
        "list(chart.unsearched[0])",
        "chart.unsearched",
        "map(str, chart.unsearched)",
        "print('thinking') or chart.unsearched[0]",
    ],
)
def test_every_way_to_name_a_cell(bot, capsys, expression):
    source = "\ufeff" + returning(expression).replace("\n", "\r\n")
    assert json.loads(bot(source, "--json"))["games"][0]["searches"][:2] == ["A1", "B1"]
    assert not capsys.readouterr().out


def test_a_salvo_takes_the_first_cells_of_a_list(bot):
    report = bot(returning("chart.unsearched"), "--turn-rule=salvo", "--against=easy", "--json")
    assert json.loads(report)["games"][0]["searches"][:4] == ["A1", "B1", "C1", "D1"]


def test_an_illegal_move_is_reported_with_the_position_as_documented(bot):
    with pytest.raises(CommandError) as refusal:
        bot(returning("'A1'"))
    assert f"CommandError: {refusal.value}".startswith(EXAMPLES["text"])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (returning("None"), "search 1: it returned None, which is not a cell"),
        (returning("'north'"), "it returned 'north', which is not a cell"),
        (returning("'Z9'"), "it chose 'Z9', which is off the sea"),
        (returning("(30, -1)"), "it chose (30, -1), which is off the sea"),
        (returning("['A1', 'a1', 'B1']"), "it chose A1 twice"),
        (returning("'A1'"), "it chose 1 of the 3 that this turn takes"),
        (returning("1 / 0"), 'File "bot.py", line 2, in search'),
        (returning("(1 / 0 for _ in 'a')"), "ZeroDivisionError: division by zero\n\n   A B C"),
        (returning("search(chart)"), "RecursionError"),
        (returning("__import__('sys').exit()"), "SystemExit"),
        ("def search():\n    pass", "takes 0 positional arguments"),
        ("def search(chart)\n    pass", "SyntaxError"),
        ("def choose(chart):\n    pass", "bot.py: it needs a function that begins with"),
    ],
    ids=range(13),
)
def test_a_faulty_bot_is_told_what_went_wrong(bot, source, message):
    with pytest.raises(CommandError, match=re.escape(message)) as refusal:
        bot(source, "--turn-rule=salvo")
    assert "bot_file.py" not in str(refusal.value)


def test_a_bot_and_a_level_cannot_both_search(bot):
    with pytest.raises(CommandError, match="not allowed with"):
        bot(EXAMPLES["python"], "--level=hard")
