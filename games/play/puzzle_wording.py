"""A puzzle's reasoning in a player's words."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engine.geometry import COLUMN_LETTERS, Cell
from games.engine.puzzles import Grade, Size, Step, Technique
from games.engine.puzzles.steps import Breach, DeadEnd
from games.engine.totals import Line
from games.play.wording import listed

TOTALS_RULE = gettext_lazy(
    "Each total counts the ship cells in its row or column. "
    "Search only cells that must hold a ship."
)
SIZE_NAMES = {
    Size.SMALL: gettext_lazy("Small"),
    Size.MEDIUM: gettext_lazy("Medium"),
    Size.LARGE: gettext_lazy("Large"),
}
GRADE_NAMES = {
    Grade.COUNTING: gettext_lazy("Counting"),
    Grade.FITTING: gettext_lazy("Fitting"),
    Grade.OVERLAPS: gettext_lazy("Overlaps"),
    Grade.WHAT_IF: gettext_lazy("What if"),
}

# By technique, and by whether the step finds a ship.
_REASONS = {
    (Technique.FULL_LINE, False): gettext_lazy("%(line)s is full: it needs no more ship cells."),
    (Technique.NO_TOUCHING, False): gettext_lazy("No other ship may touch the one at %(at)s."),
    (Technique.ONE_WAY_ON, True): gettext_lazy(
        "The ship at %(at)s is not sunk yet, and has only one way to go on."
    ),
    (Technique.WHOLE_SHIP, False): gettext_lazy(
        "The ship at %(at)s is as long as any that is left."
    ),
    (Technique.NO_FIT, False): gettext_lazy("None of the ships that are left fits at %(cells)s."),
    (Technique.EITHER_WAY, True): gettext_lazy(
        "Every way in which the ship at %(at)s can lie covers %(cells)s."
    ),
    (Technique.EITHER_WAY, False): gettext_lazy(
        "Every way in which the ship at %(at)s can lie touches %(cells)s."
    ),
    (Technique.WHEREVER, True): gettext_lazy(
        "Every place that is left for a ship of length %(length)d covers %(cells)s."
    ),
    (Technique.WHEREVER, False): gettext_lazy(
        "Every place that is left for a ship of length %(length)d touches %(cells)s."
    ),
    (Technique.WHAT_IF, True): gettext_lazy("Suppose that %(cells)s were water."),
    (Technique.WHAT_IF, False): gettext_lazy(
        "Suppose that %(cells)s held a ship, and shade what that rules out."
    ),
}
_CONSEQUENCES = {
    Technique.LAST_CELLS: gettext_lazy("%(line)s would need %(cells)s."),
    Technique.ONE_WAY_ON: gettext_lazy("The ship at %(at)s would go on to %(cells)s."),
}
_DEAD_ENDS = {
    Breach.LINE_SHORT: gettext_lazy("Then %(line)s could not reach its total."),
    Breach.NO_WAY_ON: gettext_lazy("Then the ship at %(cell)s, not yet sunk, could not go on."),
    Breach.TOO_MANY: gettext_lazy("Then there would be too many ships of length %(length)d."),
    Breach.TOO_LONG: gettext_lazy("Then the ship at %(cell)s would be too long."),
    Breach.NO_PLACE: gettext_lazy("Then no place would be left for a ship of length %(length)d."),
}


def level_name(grade: Grade) -> str:
    return _("Level %(number)d: %(name)s") % {"number": grade, "name": GRADE_NAMES[grade]}


def line_label(line: Line) -> str:
    return str(line.place + 1) if line.is_row else COLUMN_LETTERS[line.place]


def line_name(line: Line) -> str:
    # Translators: these stand inside sentences, and get a capital at the start of one.
    message = _("row %(label)s") if line.is_row else _("column %(label)s")
    return message % {"label": line_label(line)}


def count_misses(count: int) -> str:
    return ngettext("%(count)d miss", "%(count)d misses", count) % {"count": count}


def count_hints(count: int) -> str:
    return ngettext("%(count)d hint", "%(count)d hints", count) % {"count": count}


def describe_solving(misses: int) -> str:
    if not misses:
        return _("Solved with no misses")
    message = ngettext("Solved with %(count)d miss", "Solved with %(count)d misses", misses)
    return message % {"count": misses}


def where_to_look(step: Step) -> str:
    if step.line:
        message = _("Look at %(line)s.")
    elif step.at:
        message = _("Look at the ship at %(at)s.")
    elif step.length:
        message = _("Look for the places where a ship of length %(length)d still fits.")
    elif step.technique is Technique.NO_FIT:
        message = _("Look at %(cells)s: which ship could lie there?")
    elif step.is_ship:
        message = _("Look at %(cells)s: what if it were water?")
    else:
        message = _("Look at %(cells)s: what if it held a ship?")
    return message % _facts(step)


def argument_for(step: Step) -> str:
    """Give the reason for a step, without its conclusion."""
    if step.technique is Technique.LAST_CELLS:
        message = ngettext(
            "%(line)s needs %(count)d more, and only %(count)d cell is left.",
            "%(line)s needs %(count)d more, and only %(count)d cells are left.",
            len(step.cells),
        )
    elif step.technique is Technique.ONLY_PLACE:
        message = (
            _("Only one place is left for the ship of length %(length)d: %(place)s.")
            if step.ships_left == 1
            else _("Only %(ships)d places are left for the %(ships)d ships of length %(length)d.")
        )
    else:
        message = str(_REASONS[step.technique, step.is_ship])
    parts = [message % _facts(step)]
    parts += [_CONSEQUENCES[forced.technique] % _facts(forced) for forced in step.chain]
    parts += [_describe_dead_end(step.dead_end)] if step.dead_end else []
    return " ".join(str(capfirst(part)) for part in parts)


def explain_step(step: Step) -> str:
    count = len(step.cells)
    if step.is_ship:
        conclusion = ngettext("So %(cells)s holds a ship.", "So %(cells)s hold a ship.", count)
    else:
        conclusion = ngettext("So %(cells)s is water.", "So %(cells)s are water.", count)
    return f"{argument_for(step)} {conclusion % _facts(step)}"


def describe_miss(cell: Cell, step: Step | None, *, was_shaded: bool) -> str:
    had_to_be = _("%(cell)s had to be water.") % {"cell": cell}
    if step and cell in step.cells:
        return f"{had_to_be} {argument_for(step)}"
    if was_shaded:
        return had_to_be + " " + _("A hint had shaded it.")
    if not step:
        return ""
    if not step.is_ship:
        message = _("No single step showed yet that %(cell)s was water. This was the next step:")
        return f"{message % {'cell': cell}} {explain_step(step)}"
    message = _(
        "No single step showed yet that %(cell)s was water, "
        "but %(other)s was certain to hold a ship."
    )
    return f"{message % {'cell': cell, 'other': step.cells[0]}} {argument_for(step)}"


def _describe_dead_end(end: DeadEnd) -> str:
    line = line_name(end.line) if end.line else ""
    return _DEAD_ENDS[end.breach] % {"line": line, "cell": end.cell, "length": end.length}


def _facts(step: Step) -> dict[str, object]:
    return {
        "line": line_name(step.line) if step.line else "",
        "cells": listed(step.cells),
        "count": len(step.cells),
        "at": _span(step.at),
        "place": _span(step.place.cells if step.place else ()),
        "length": step.length,
        "ships": step.ships_left,
    }


def _span(cells: tuple[Cell, ...]) -> str:
    return "–".join(map(str, dict.fromkeys((*cells[:1], *cells[-1:]))))
