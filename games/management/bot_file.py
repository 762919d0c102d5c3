"""A pupil's Python file as a searcher. Only the arena imports this: the server never does."""

import random
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from itertools import islice
from pathlib import Path
from traceback import extract_tb, format_exception_only, format_list
from types import ModuleType

from django.core.management import CommandError

from games.engine.chart import Chart
from games.engine.errors import MalformedError
from games.engine.geometry import COLUMN_LETTERS, Cell
from games.engine.notation import parse_cell
from games.management.files import read_text
from games.management.wording import quote

MOST_BYTES = 1_000_000
_MOST_FRAMES = 5


class _BotError(Exception):
    """Its text says what the file's code did wrong."""


class FileBot:
    """This arena `Bot` asks the file's `search(chart)`, and checks each answer."""

    def __init__(self, name: str, seed: int) -> None:
        self._name = name
        self._games = 0
        random.seed(seed)
        try:
            self._search = self._load()
        except _BotError as error:
            raise CommandError(f"{name}: {error}") from None

    def __call__(self, chart: Chart, count: int, rng: random.Random) -> tuple[Cell, ...]:
        self._games += not chart.searched
        try:
            with self._running():
                answers = _first(self._search(chart), count)
            return _checked(answers, chart, count)
        except _BotError as error:
            where = f"{self._name}, game {self._games}, search {len(chart.searched) + 1}"
            raise CommandError(f"{where}: {error}\n\n{_draw(chart)}") from None

    def _load(self) -> Callable[[Chart], object]:
        source = read_text(self._name, MOST_BYTES)
        module = sys.modules["bot"] = ModuleType("bot")
        module.__file__ = self._name
        # As under `python FILE`, it may import the files beside it.
        sys.path.append(str(Path(self._name).resolve().parent))
        with self._running():
            exec(compile(source, self._name, "exec"), vars(module))
        search: Callable[[Chart], object] | None = vars(module).get("search")
        if not callable(search):
            raise _BotError("it needs a function that begins with: def search(chart):")
        return search

    @contextmanager
    def _running(self) -> Iterator[None]:
        """What the code prints stays out of the report, and a traceback keeps to its own lines."""
        try:
            with redirect_stdout(sys.stderr):
                yield
        except (Exception, SystemExit) as error:
            own = [one for one in extract_tb(error.__traceback__) if one.filename == self._name]
            lines = [*format_list(own[-_MOST_FRAMES:]), *format_exception_only(error)]
            raise _BotError(f"it stopped with an error.\n{''.join(lines).rstrip()}") from None


def _first(answer: object, count: int) -> list[object]:
    if isinstance(answer, str) or _pair(answer) or not isinstance(answer, Iterable):
        return [answer]
    return list(islice(answer, count))


def _pair(answer: object) -> Cell | None:
    match answer:
        case [column, row] if hasattr(column, "__index__") and hasattr(row, "__index__"):
            return Cell(int(column), int(row))
    return None


def _checked(answers: list[object], chart: Chart, count: int) -> tuple[Cell, ...]:
    cells: list[Cell] = []
    for answer in answers:
        if not (cell := _cell(answer)).is_on_sea(chart.rules.size):
            raise _BotError(f"it chose {quote(answer)}, which is off the sea.")
        if cell in chart.searched:
            raise _BotError(f"it chose {cell}, which has already been searched.")
        if cell in cells:
            raise _BotError(f"it chose {cell} twice in one salvo.")
        cells.append(cell)
    if len(cells) < count:
        raise _BotError(
            f"it chose {len(cells)} of the {count} that this turn takes. "
            "Return a list of cells, best first."
        )
    return tuple(cells)


def _cell(answer: object) -> Cell:
    if isinstance(answer, str):
        with suppress(MalformedError):
            return parse_cell(answer)
    elif cell := _pair(answer):
        return cell
    raise _BotError(f'it returned {quote(answer)}, which is not a cell such as "C4" or (2, 3).')


def _draw(chart: Chart) -> str:
    size = chart.rules.size
    marks = dict.fromkeys(chart.searched, "#") | dict.fromkeys(chart.water, "o")
    marks |= {hit.cell: "x" for hit in chart.hits}
    rows = (
        f"{row + 1:2} " + " ".join(marks.get(Cell(column, row), ".") for column in range(size))
        for row in range(size)
    )
    afloat = " ".join(str(chart.rules.length_of(number)) for number in chart.afloat)
    key = f"o water, x hit, # sunk. Lengths afloat: {afloat}."
    return "\n".join([f"   {' '.join(COLUMN_LETTERS[:size])}", *rows, key])
