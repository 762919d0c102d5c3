"""Form fields that read input as people really type it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any
from unicodedata import east_asian_width

from django import forms
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _

from games.engine.answers import RaggedTableError, Table, alternatives_of, read_table
from games.engine.axes import parse_range
from games.engine.errors import MalformedError
from games.engine.labels import (
    LONGEST_WORD,
    join_labels,
    spelling_of,
    split_labels,
    without_markers,
)
from games.engine.notation import plain_numbers
from games.engine.rules import LONGEST_SHIP, MOST_SHIPS, SEA_SIZES
from games.engine.text import normalized
from games.people.names import is_visible
from games.people.reserved_names import validate_not_a_role
from games.play.paces import Pace
from games.play.presses import LONGEST_TYPED
from games.play.wording import isolated


class Choice(forms.ChoiceField):
    """It takes one of some words, however that is capitalised or spaced."""

    widget: Any = forms.RadioSelect
    default_error_messages = {"invalid_choice": _("“%(value)s” is not one of the choices.")}

    def __init__(self, *, aliases: Mapping[str, str] | None = None, **options: Any) -> None:
        super().__init__(required=False, **options)
        self.aliases = aliases or {}

    def to_python(self, value: Any) -> str:
        text = str(value or "").strip()[:40]
        word = text.replace("_", " ").replace("×", "x")
        # slugify would turn "-8" and "1.0" into valid numbers.
        word = slugify(word) if re.fullmatch(r"\w[\w\s-]*", word) else word
        word = self.aliases.get(word, word)
        return word if self.valid_value(word) else text


class SwitchField(Choice):
    """A switch is on, off or, unlike a checkbox, left as it is."""

    def __init__(self, **options: Any) -> None:
        aliases = dict.fromkeys(("1", "true", "yes"), "on")
        aliases |= dict.fromkeys(("0", "false", "no"), "off")
        super().__init__(choices=[("on", "on"), ("off", "off")], aliases=aliases, **options)

    def clean(self, value: Any) -> bool | str:
        return {"on": True, "off": False}.get(super().clean(value), "")


class PaceField(Choice):
    """It takes a clock as `1d`, `1 d` or `1 day`."""

    def __init__(self, **options: Any) -> None:
        units = {"m": ("m", "min", "minute", "minutes"), "d": ("d", "day", "days")}
        aliases = {
            f"{pace[:-1]}{space}{unit}": pace
            for pace in Pace.values
            for unit in units.get(pace[-1], ())
            for space in ("", "-")
        }
        aliases |= dict.fromkeys(("0", "no", "none"), Pace.OFF.value)
        super().__init__(choices=Pace.choices, aliases=aliases, **options)


class FleetField(forms.CharField):
    """It takes ship lengths as `5,4,3`, `5 4 3` or `5-4-3`, and cleans them to the last."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, max_length=100, **options)

    def clean(self, value: Any) -> str:
        text = plain_numbers(super().clean(value))
        words = [word for word in re.split(r"[\s,;+-]+", text) if word]
        for word in words:
            if word not in map(str, range(1, LONGEST_SHIP + 1)):
                raise forms.ValidationError(
                    _("“%(word)s” is not a ship. Give lengths from 1 to %(most)d, as in 5-4-3."),
                    params={"word": word, "most": LONGEST_SHIP},
                )
        if len(words) > MOST_SHIPS or (text and not words):
            raise forms.ValidationError(
                _("A fleet has 1 to %(most)d ships, not %(count)d."),
                params={"most": MOST_SHIPS, "count": len(words)},
            )
        return "-".join(words)


class RangeField(forms.CharField):
    """It takes the numbers on both axes, such as `-5 to 5`, and cleans them to `-5..5`."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, max_length=40, **options)

    def clean(self, value: Any) -> str:
        if not (text := super().clean(value)):
            return ""
        try:
            numbers = parse_range(text)
        except MalformedError:
            message = _("Give 5 to 15 whole numbers that include 0, as in -5 to 5.")
            raise forms.ValidationError(message) from None
        return f"{numbers[0]}..{numbers[-1]}"


class WordsField(forms.CharField):
    """It takes labels on lines or between commas, semicolons or tabs, and lists them by commas."""

    widget: Any = forms.Textarea(attrs={"rows": 4, "dir": "auto", "translate": "no"})

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, max_length=2000, **options)

    def clean(self, value: Any) -> str:
        text = normalized("NFC", super().clean(value)).replace("\ufeff", "")
        # Word puts a tab after each bullet, so a list's markers go before it is split.
        lines = without_markers([line for line in text.splitlines() if line.strip()])
        labels = without_markers(split_labels("\n".join(lines)))
        _check_labels(labels)
        return join_labels(labels)


class AnswersField(forms.CharField):
    """It takes a table from a spreadsheet, with its headings, and cleans it to one with tabs."""

    widget: Any = forms.Textarea(attrs={"rows": 7, "dir": "auto", "translate": "no", "wrap": "off"})

    def __init__(self, **options: Any) -> None:
        # A tab at the start is the table's empty corner.
        super().__init__(required=False, max_length=20_000, strip=False, **options)

    def clean(self, value: Any) -> str:
        text = normalized("NFC", super().clean(value)).replace("\ufeff", "")
        if not text.strip():
            return ""
        try:
            table = read_table(text)
        except RaggedTableError as error:
            message = _(
                "Row %(number)d (“%(heading)s”) needs %(expected)d answers, one under each "
                "heading, and has %(given)d."
            )
            facts = vars(error) | {"heading": isolated(error.heading[:40])}
            raise forms.ValidationError(message, params=facts) from None
        _check_table(table)
        return str(table)


def _check_table(table: Table) -> None:
    if len(table.columns) != len(table.rows) or len(table.rows) not in SEA_SIZES:
        message = _(
            "A sea is square, with 5 to 15 columns and as many rows. "
            "Beside its headings this table has %(columns)d and %(rows)d."
        )
        counts = {"columns": len(table.columns), "rows": len(table.rows)}
        raise forms.ValidationError(message, params=counts)
    _check_labels(table.columns)
    _check_labels(table.rows)
    for answer in (one for row in table.answers for cell in row for one in alternatives_of(cell)):
        if len(answer) > LONGEST_TYPED:
            message = _("“%(word)s” is too long for a phone: use at most %(most)d letters.")
            facts = {"word": isolated(answer[:40]), "most": LONGEST_TYPED}
            raise forms.ValidationError(message, params=facts)


def _check_labels(labels: Sequence[str]) -> None:
    spellings = Counter(map(spelling_of, labels))
    for label in labels:
        if display_width(label) > LONGEST_WORD:
            message = _("“%(word)s” is too long for a phone: use at most %(most)d letters.")
        elif not spelling_of(label):
            message = _("“%(word)s” cannot be typed as a label: it needs a letter or a digit.")
        elif spellings[spelling_of(label)] > 1:
            message = _("“%(word)s” is there twice, so two cells would share a name.")
        else:
            continue
        facts = {"word": isolated(label[:40]), "most": LONGEST_WORD}
        raise forms.ValidationError(message, params=facts)


class NameField(forms.CharField):
    """It takes a short name on one line, drops controls, and counts an invisible one as none."""

    widget: Any = forms.TextInput(attrs={"dir": "auto"})

    def __init__(self, *, max_length: int = 20, **options: Any) -> None:
        options.setdefault("validators", [validate_not_a_role])
        super().__init__(required=False, max_length=max_length, **options)

    def to_python(self, value: Any) -> str:
        name = " ".join((super().to_python(value) or "").split())
        name = re.sub(r"[\x01-\x1f\x7f\u202a-\u202e\u2066-\u2069]", "", name)
        return name if is_visible(name) else ""


def display_width(text: str) -> int:
    """Measure text in Latin letters, an East Asian character being as wide as two."""
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
