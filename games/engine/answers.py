"""An answer for each cell: the table that a teacher pastes, and whether a typed answer is right."""

import csv
import re
from collections import Counter
from dataclasses import dataclass
from io import StringIO
from typing import NamedTuple

from games.engine.errors import EngineError
from games.engine.labels import bare_words_of, turkic_words_of, without_markers, words_of

Answers = tuple[tuple[str, ...], ...]
"""Each row's answers, from the top."""

# Between two digits, with no space, a slash makes a fraction.
_OR = re.compile(r"(?<!\d)[/\uff0f]|[/\uff0f](?!\d)")


@dataclass(eq=False)
class RaggedTableError(EngineError):
    """Row `number`, counting the headings as the first, has not one answer for each column."""

    number: int
    heading: str
    expected: int
    given: int


class Table(NamedTuple):
    columns: tuple[str, ...]
    rows: tuple[str, ...]
    answers: Answers

    def __str__(self) -> str:
        """Write it as a spreadsheet copies it."""
        text = StringIO()
        lines = [(heading, *row) for heading, row in zip(self.rows, self.answers, strict=True)]
        csv.writer(text, delimiter="\t", lineterminator="\n").writerows(
            [("", *self.columns), *lines]
        )
        return text.getvalue()


def read_table(text: str) -> Table:
    """Read cells between tabs, semicolons or commas. The corner may be left out."""
    (_number, headings), *body = _lines_of(text) or [(1, [""])]
    usual = Counter(len(cells) for _number, cells in body).most_common(1)
    has_no_corner = headings[0] and usual and usual[0][0] == len(headings) + 1
    columns = headings if has_no_corner else headings[1:]
    for number, (heading, *answers) in body:
        given = sum(bool(alternatives_of(answer)) for answer in answers)
        if not given == len(answers) == len(columns):
            raise RaggedTableError(number, heading, len(columns), given)
    return Table(
        tuple(without_markers(columns)),
        tuple(without_markers([cells[0] for _number, cells in body])),
        tuple(tuple(cells[1:]) for _number, cells in body),
    )


def times_table(columns: list[int], rows: list[int]) -> Table:
    products = tuple(tuple(str(column * row) for column in columns) for row in rows)
    return Table(tuple(map(str, columns)), tuple(f"× {row}" for row in rows), products)


def alternatives_of(answer: str) -> list[str]:
    return [one.strip() for one in _OR.split(answer) if words_of(one)]


def is_answer(text: str, answer: str) -> bool:
    folds = (words_of, turkic_words_of)
    return any(fold(text) == fold(one) for one in alternatives_of(answer) for fold in folds)


def is_answer_but_for_accents(text: str, answer: str) -> bool:
    return bare_words_of(text) in map(bare_words_of, alternatives_of(answer))


def _lines_of(text: str) -> list[tuple[int, list[str]]]:
    """Number the lines that hold anything, and leave out the empty cells at their ends."""
    delimiter = next((one for one in "\t;" if one in text), ",")
    lines = []
    for cells in csv.reader(StringIO(text, newline=""), delimiter=delimiter):
        tidy = [" ".join(cell.split()) for cell in cells]
        while tidy and not tidy[-1]:
            tidy.pop()
        if tidy:
            lines.append(tidy)
    return list(enumerate(lines, 1))
