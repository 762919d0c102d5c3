"""The searching screen of a puzzle. All that it says is reasoned from the chart alone."""

from dataclasses import replace

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from games.engine.chart import Chart, Result
from games.engine.puzzles import explain_miss, ruled_out
from games.engine.rules import Spacing
from games.engine.totals import Line, lines_through
from games.engine.view import PlayerView
from games.play import puzzle_wording as words
from games.play.controls import Controls, HintStage
from games.play.puzzle_hints import hinted_step, stage_after
from games.play.screens.base import ScreenOptions, sentences
from games.play.screens.puzzle_lessons import Advice, teach
from games.play.screens.searching import SearchingScreen
from games.play.wording import SPACING_RULES


class PuzzleScreen(SearchingScreen):
    def lay_out(self, view: PlayerView, controls: Controls) -> None:
        super().lay_out(view, controls)
        chart = view.other_sea
        self._filled = _just_filled(view)
        advice = _advice(view, controls, self.options)
        self.tip, self.turns = advice.words, self.turns[:1]
        self.next_hint = stage_after(controls)
        if chart.miss_count:
            # A line may break between the two counts, but not within one.
            counts = (f"{self.headline} ·", words.count_misses(chart.miss_count))
            self.headline = " ".join(count.replace(" ", "\N{NO-BREAK SPACE}") for count in counts)
        if not controls.queue:
            self.hint = "" if self.tip else _rules()
        self.search_grid.mark(
            ruled_out(chart) | (self.options.shaded - chart.searched), ruled_out=True
        )
        self._point_out(advice, chart)

    def _point_out(self, advice: Advice, chart: Chart) -> None:
        if not (step := advice.step):
            return
        if step.line:
            self.search_grid.mark(step.line.cells(chart.rules.size), extra_look="pointed")
        elif not step.length:
            self.search_grid.mark(step.at or step.cells, extra_look="pointed")
        if advice.is_told:
            self.search_grid.mark(step.cells, extra_look="pointed told")

    @property
    def speech(self) -> str:
        if self.feedback.reports_seen is None:
            return super().speech or self.tip
        return sentences(super().speech, *map(_describe_filled, self._filled if self.beats else ()))


def _rules() -> str:
    return sentences(
        str(words.TOTALS_RULE),
        str(SPACING_RULES[Spacing.CORNERS_CLEAR]),
    )


def _advice(view: PlayerView, controls: Controls, options: ScreenOptions) -> Advice:
    chart = view.other_sea
    if step := hinted_step(chart, controls, options.shaded):
        if controls.hint_stage is HintStage.WHY:
            return Advice(words.explain_step(step), step, is_told=True)
        return Advice(sentences(words.where_to_look(step), _("Hint again gives the step.")), step)
    if view.reports and (last := view.reports[-1].findings[-1]).result is Result.WATER:
        before = replace(chart, water=chart.water - {last.cell})
        step = explain_miss(before, last.cell, options.shaded)
        said = words.describe_miss(last.cell, step, was_shaded=last.cell in options.shaded)
        return Advice(said, step)
    return teach(options.lesson, view)


def _just_filled(view: PlayerView) -> list[Line]:
    if not view.reports or (last := view.reports[-1].findings[-1]).result is Result.WATER:
        return []
    lacking = view.other_sea.lacking
    return [line for line in lines_through(last.cell) if not lacking[line]]


def _describe_filled(line: Line) -> str:
    return str(capfirst(_("%(line)s is complete.") % {"line": words.line_name(line)}))
