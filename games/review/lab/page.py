"""What the lab shows for a URL: the position after any press, and its odds."""

from collections.abc import Iterator
from contextlib import suppress
from urllib.parse import urlencode

from django.http import QueryDict
from django.urls import reverse
from django.utils.translation import gettext as _

from games.analysis.asking import BusyError, odds_for, result_of
from games.analysis.jobs import room_job
from games.analysis.orders import Asker
from games.engine.axes import Axes
from games.engine.chart import Chart
from games.engine.errors import CellOffSeaError, EngineError
from games.engine.geometry import Cell
from games.engine.notation import parse_cell
from games.engine.odds import ImpossibleChartError
from games.engine.rules import PRESETS, Rules, Spacing
from games.play.controls import Sea
from games.play.grids import Grid
from games.play.heat import draw_odds
from games.play.presses import LONGEST_TYPED, Verb
from games.play.screens.seas import FleetState
from games.play.wording import SPACINGS, describe_sea
from games.review.lab import wording
from games.review.lab.forms import LabForm, usual_values
from games.review.lab.marking import SurplusWreckError, Tool, mark_cell, mark_wreck, number_wrecks
from games.review.lab.query import MARKS, lab_url, marks_beyond, read_marks, write_marks
from games.review.pages.waiting import Waiting
from games.setup.rules_form import PRESET_CARDS, Values, as_parameters, problems_of

# The presets whose odds differ.
_SEAS = ("standard", "short", "classic", "russian", "german")


class LabPage:
    """There is no `grid` if the rules are refused. `problems` are those of the position."""

    def __init__(self, query: QueryDict, asker: Asker) -> None:
        self._query = {name.strip().lower(): query[name] for name in query}
        self._state = _marks_in(query)
        self._off_sea: dict[str, str] = {}
        self.problems: list[str] = []
        self.typed_refusals: list[str] = []
        self.grid: Grid | None = None
        self.waiting: Waiting | None = None
        self.news = self.layouts = self.likeliest = ""
        self.typed = self._text("at")
        asked = LabForm.from_query(query)
        self._values = values = asked.merged_into(usual_values())
        self.form = LabForm.showing(values)
        try:
            rules = _checked_rules(asked, values, asker)
        except BusyError as busy:
            self._state |= {name: self._text(name) for name in ("press", "from", "number")}
            self.waiting, rules = Waiting(f"{reverse('lab')}?{query.urlencode()}", busy), None
        presentation = asked.presentation_from(values)
        self.rule_refusals = problems_of(asked)
        if rules and presentation and not self.rule_refusals:
            self._show(rules, presentation.axes, Tool(values["tool"]), asker)

    @property
    def carried(self) -> list[tuple[str, str]]:
        """The form must send these back."""
        return [*self._state.items(), *self._off_sea.items()]

    @property
    def presets(self) -> Iterator[tuple[str, object]]:
        """Each changes the sea and the fleet, and keeps the marks."""
        kept = [(name, text) for name, text in self.carried if name in MARKS and text]
        values = self._values
        for key in _SEAS:
            names = ["identify"]
            # A teacher's words, or own range, suit one size only.
            if values["size"] == str(PRESETS[key].size):
                names += ["axes", "plane", "range", "columns", "rows"]
            elif values["axes"] != "words":
                names += ["axes", "plane"]
            looks = as_parameters({name: values[name] for name in names if values[name] != ""})
            query = urlencode([("preset", key), *looks.items(), *kept], safe=",:")
            yield f"?{query}", PRESET_CARDS[key][0]

    def _show(self, rules: Rules, axes: Axes, tool: Tool, asker: Asker) -> None:
        chart, self.problems = read_marks(self._state, rules)
        self.numbers = rules.ship_numbers if rules.identify else ()
        self.number = next((n for n in self.numbers if str(n) == self._text("number")), None)
        self._first_end: Cell | None = None
        with suppress(EngineError):
            self._first_end = _on_sea(parse_cell(self._text("from")), rules)
        before = chart
        try:
            chart = self._press(chart, axes, tool)
        except EngineError as error:
            was_typed = not self._text("press").startswith(Verb.CHOOSE)
            place = self.typed_refusals if was_typed else self.problems
            place.append(wording.explain_trouble(error, chart, axes))
        else:
            self.typed = ""
        if chart == before:
            # Until the next mark is made, going back to a larger sea brings these back.
            self._off_sea = marks_beyond(self._state, chart)
        self.has_equal_ships = len(set(rules.fleet)) < len(rules.fleet)
        self.url = lab_url(chart, axes)
        self.empty_url = lab_url(Chart(rules), axes)
        self.rules = [describe_sea(rules.size, rules.fleet), SPACINGS[rules.spacing]]
        self._state = write_marks(chart)
        grid = Grid(Sea.SEARCH, axes, Verb.CHOOSE)
        if self._first_end:
            self._state["from"] = str(self._first_end)
            self.news = _("Now choose the ship’s other end.")
            grid.mark([self._first_end], queued=1)
        try:
            chart = number_wrecks(chart)
            odds = odds_for(chart, asker)
        except (ImpossibleChartError, SurplusWreckError) as error:
            self.problems.append(wording.explain_trouble(error, chart, axes))
        except BusyError as busy:
            held = {"tool": tool, "from": self._first_end or "", "number": self.number or ""}
            self.waiting = Waiting(f"{self.url}&{urlencode(held)}", busy)
        else:
            self.likeliest = draw_odds(grid, chart, odds)
            self.layouts = wording.describe_layouts(odds)
        grid.draw_chart(chart)
        self.fleet = FleetState(_("Ships"), chart)
        grid.caption = _("Odds lab")
        self.grid = grid

    def _press(self, chart: Chart, axes: Axes, tool: Tool) -> Chart:
        """A sunk ship takes two presses, one for each end."""
        verb, _space, name = self._text("press").partition(" ")
        # Enter with no coordinate typed came from a field of the rules.
        if verb not in (Verb.CHOOSE, Verb.PICK) and not (verb == "enter" and self._text("at")):
            return chart
        cell = parse_cell(name) if verb == Verb.CHOOSE else axes.parse(self._text("at"))
        cell = _on_sea(cell, chart.rules)
        first_end, self._first_end = self._first_end, None
        if tool is Tool.SUNK and first_end:
            return mark_wreck(chart, first_end, cell, self.number)
        if tool is Tool.SUNK and not any(cell in wreck.ship.cells for wreck in chart.wrecks):
            self._first_end = cell
            return chart
        return mark_cell(chart, cell, tool, self.number)

    def _text(self, name: str) -> str:
        return str(self._query.get(name, ""))[:LONGEST_TYPED].replace("\0", "\ufffd").strip()


def _marks_in(query: QueryDict) -> dict[str, str]:
    """A repeated parameter adds to the earlier ones."""
    given = [(name.strip().lower(), text) for name, texts in query.lists() for text in texts]
    return {kind: ",".join(text for name, text in given if name == kind) for kind in MARKS}


def _on_sea(cell: Cell, rules: Rules) -> Cell:
    if not cell.is_on_sea(rules.size):
        raise CellOffSeaError(cell)
    return cell


def _checked_rules(form: LabForm, values: Values, asker: Asker) -> Rules | None:
    """Finding room for a crowded fleet is slow the first time, so that counts as analysis."""

    def check(size: int, fleet: tuple[int, ...], spacing: Spacing) -> None:
        if not any(
            (size, fleet, spacing) == (r.size, r.fleet, r.spacing) for r in PRESETS.values()
        ):
            result_of(room_job(size, fleet, spacing), asker)

    return form.rules_from(values, check)
