"""A sheet of puzzles to print, with their key on a second page."""

from secrets import randbelow

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.analysis.asking import Task, asker_of, work_on
from games.engine.axes import axes_for
from games.engine.fleet import placed_ships
from games.engine.puzzles import SIZES, Puzzle, Size
from games.http import HtmxRequest, no_store
from games.hunt.puzzles.forms import PuzzleForm, SheetForm
from games.hunt.puzzles.record import puzzle_name
from games.hunt.puzzles.shelves import secret_job
from games.hunt.views.puzzles import still_making
from games.play.controls import Sea
from games.play.grids import Grid

ON_A_PAGE = {Size.SMALL: 6, Size.MEDIUM: 4, Size.LARGE: 4}


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def sheet(request: HtmxRequest) -> HttpResponse:
    """Its puzzles are played nowhere on the server, so its key gives none of those away."""
    form = SheetForm(request.POST or request.GET)
    size, grade = form.chosen()
    if not (number := form.cleaned_data.get("number")):
        query = {"size": size, "level": grade.value, "number": 1 + randbelow(10**6)}
        return redirect(reverse("puzzle-sheet", query=query))
    # Browsers print the URL on the sheet, so in a pupil's it must lead to other puzzles.
    asker = asker_of(request)
    name = f"sheet {number} {asker.browser}"
    puzzles: list[Puzzle] = []
    jobs = (secret_job(size, grade, f"{name} {n}") for n in range(ON_A_PAGE[size]))
    if busy := work_on((Task(job, puzzles.append) for job in jobs), asker):
        return still_making(request, busy)
    context = {
        "form": PuzzleForm(initial={"size": size, "level": grade.value}),
        "name": puzzle_name(size, grade),
        "rules": SIZES[size],
        "grids": [_draw(one, n) for n, one in enumerate(puzzles, 1)],
        "keys": [_draw(one, n, with_ships=True) for n, one in enumerate(puzzles, 1)],
    }
    return render(request, "hunt/puzzles/sheet.html", context)


def _draw(puzzle: Puzzle, number: int, *, with_ships: bool = False) -> Grid:
    grid = Grid(Sea.FLEET if with_ships else Sea.SEARCH, axes_for(puzzle.rules.size))
    grid.caption = _("Puzzle %(number)d") % {"number": number}
    if with_ships:
        grid.draw_ships(placed_ships(puzzle.fleet))
        grid.draw_totals(puzzle.chart)
    else:
        grid.draw_chart(puzzle.chart)
    return grid
