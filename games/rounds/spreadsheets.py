"""CSV files that a spreadsheet opens as they were meant, with no name taken for a formula."""

import csv
import re
from collections.abc import Callable
from datetime import datetime
from functools import cache
from io import StringIO

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.dates import MONTHS, WEEKDAYS
from django.utils.text import slugify
from django.utils.timezone import localtime
from django.utils.translation import gettext as _

SEPARATORS = {"comma": ",", "semicolon": ";"}
Field = tuple[str, str | int]
"""A column's heading, and what one row has under it."""

# What a spreadsheet in one of the game's languages would turn into a truth value.
_TRUTH_VALUES = {"true", "false", "wahr", "falsch", "verdadero", "falso"}
# Times of day, German's March, Spanish's "de", and Japanese eras and units.
_OTHER_DATE_WORDS = frozenset(
    [
        "am",
        "pm",
        "mrz",
        "de",
        "m",
        "t",
        "s",
        "h",
        "r",
        "明治",
        "大正",
        "昭和",
        "平成",
        "令和",
        "年",
        "月",
        "日",
    ]
)


def usual_separator(language: str | None) -> str:
    """Where decimals take a comma, Excel expects semicolons."""
    return "semicolon" if language in {"de", "es"} else "comma"


def download(
    request: HttpRequest, kind: str, title: str, opened_at: datetime, write: Callable[[str], bytes]
) -> HttpResponse:
    """`write` is given the separator that the URL or else the language asks for."""
    separator = request.GET.get("separator", "")
    if separator not in SEPARATORS:
        separator = usual_separator(translation.get_language())
    which = slugify(title) or f"{localtime(opened_at):%Y-%m-%d-%H%M}"
    return HttpResponse(
        write(separator),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": f'attachment; filename="fleet-search-{kind}-{which}.csv"'},
    )


def write_rows(rows: list[dict[str, str | int]], separator: str) -> bytes:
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
    return name if is_safe and not _looks_like_a_date(name) else f"'{name}"


def _looks_like_a_date(name: str) -> bool:
    words = re.findall(r"[^\W\d_]+", name.casefold())
    is_numbered = re.search(r"\d", name) and not name.endswith(")")
    return bool(is_numbered) and all(word in _date_words() for word in words)


@cache
def _date_words() -> frozenset[str]:
    """Months and weekdays count from their first three letters, in each of the languages."""
    names = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            names += [str(name).casefold() for name in (*MONTHS.values(), *WEEKDAYS.values())]
    return _OTHER_DATE_WORDS | {name[:n] for name in names for n in range(3, len(name) + 1)}
