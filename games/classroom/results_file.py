"""A class's results as a CSV file, with a row for each pupil."""

import csv
from collections.abc import Iterator
from io import StringIO

from django.utils.translation import gettext as _

from games.classroom.board import RESULT_NAMES
from games.classroom.models import Activity, Classroom, Round, Table
from games.classroom.standings import Result, Score, Standings
from games.play.miscalls import MISCALL_NAMES

SEPARATORS = {"comma": ",", "semicolon": ";"}
Field = tuple[str, str | int]
"""A column's heading, and what one row has under it."""

# What a spreadsheet in one of the game's languages would turn into a truth value.
_TRUTH_VALUES = {"true", "false", "wahr", "falsch", "verdadero", "falso"}


def usual_separator(language: str | None) -> str:
    """Where decimals take a comma, Excel expects semicolons."""
    return "semicolon" if language in {"de", "es"} else "comma"


def write_results(classroom: Classroom, separator: str) -> bytes:
    standings, rounds = Standings(classroom), list(classroom.rounds.all())
    rows = [dict(_fields(classroom, standings, rounds, score)) for score in standings.scores]
    text = StringIO()
    headings = rows[0] if rows else [_("Name")]
    writer = csv.DictWriter(
        text, list(headings), delimiter=SEPARATORS[separator], quoting=csv.QUOTE_NONNUMERIC
    )
    writer.writeheader()
    writer.writerows(rows)
    # Without the byte order mark, Excel would not read it as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, a number or a date."""
    is_safe = name[:1].isalpha() and name.casefold() not in _TRUTH_VALUES
    return name if is_safe else f"'{name}"


def _fields(
    classroom: Classroom, standings: Standings, rounds: list[Round], score: Score
) -> Iterator[Field]:
    yield _("Name"), as_text(score.pupil.name)
    yield _("Place"), score.place
    if any(played.activity != Activity.HUNT for played in rounds):
        yield _("Points"), score.points
        for result in (Result.WON, Result.DRAWN, Result.LOST):
            yield str(RESULT_NAMES[result]), score.results[result]
    yield _("Hits"), sum(showing.tally.hits for showing in score.showings.values())
    yield _("Searches"), sum(showing.tally.searches for showing in score.showings.values())
    if classroom.setup.presentation.asks_for_names:
        yield _("Mistakes"), score.mistakes.total()
        yield from ((str(name), score.mistakes[kind]) for kind, name in MISCALL_NAMES.items())
    for played in rounds:
        for heading, value in _round_fields(standings, played, score):
            facts = {"number": played.number, "heading": heading}
            yield _("Round %(number)d: %(heading)s") % facts, value


def _round_fields(standings: Standings, played: Round, score: Score) -> Iterator[Field]:
    showing = score.showings.get(played.pk)
    if played.activity != Activity.HUNT:
        other = showing and standings.by_pupil.get(showing.table.seats.get(showing.seat.other, 0))
        computer = _("Computer") if showing and showing.table.kind == Table.Kind.COMPUTER else ""
        yield _("Opponent"), as_text(other.pupil.name) if other else computer
    yield _("Result"), str(RESULT_NAMES[showing.result if showing else Result.NOT_PLAYED])
    yield _("Hits"), showing.tally.hits if showing else 0
    yield _("Searches"), showing.tally.searches if showing else 0
