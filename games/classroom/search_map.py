"""After a hunt: where the class searched, beside the odds that it faced at the start."""

from collections import Counter
from math import ceil

from django.utils.translation import gettext as _

from games.analysis.asking import BusyError
from games.analysis.orders import Asker
from games.engine.chart import Chart, Result
from games.engine.fleet import placed_ships
from games.engine.game import Game
from games.engine.geometry import Cell
from games.engine.rules import HIDER, HUNTER
from games.play.codec import decode_game
from games.play.controls import Sea
from games.play.grids import Grid
from games.play.heat import draw_heat
from games.rounds.models import Round, RoundGame

_SHADES = 6


class SearchMap:
    """With `until_first_hit`, it counts only searches that nothing but the odds could guide."""

    def __init__(
        self, hunted: Round, asker: Asker, *, until_first_hit: bool, shows_fleet: bool
    ) -> None:
        self.until_first_hit, self.shows_fleet = until_first_hit, shows_fleet
        self.is_puzzle = hunted.is_puzzle
        axes = hunted.setup.presentation.axes
        hunts = RoundGame.objects.filter(round=hunted, kind=RoundGame.Kind.HUNT)
        games = [hunt.game for hunt in hunts.only("stored_state") if hunt.stored_state]
        counts = Counter(cell for game in games for cell in _searches(game, until_first_hit))
        self.searched = Grid(Sea.SEARCH, axes)
        self.searched.caption = _("Where the class searched")
        most = max(counts.values(), default=1)
        for cell, count in counts.items():
            shade = ceil(_SHADES * count / most)
            self.searched.mark([cell], chance=str(count), extra_look=f"heat h{shade}")
        if shows_fleet and games:
            self.searched.draw_ships(placed_ships(games[0].fleet_of(HIDER)), "outline")
        self.odds = Grid(Sea.SEARCH, axes)
        if hunted.fleet and self.is_puzzle:
            # The odds know nothing of totals, so the puzzle itself stands in their place.
            self.odds.caption, self.likeliest, self.is_whole = _("Puzzle"), "", True
            self.odds.draw_chart(puzzle := decode_game(hunted.fleet).chart_of(HUNTER))
            self.searched.draw_totals(puzzle)
            return
        self.odds.caption = _("The true odds at the start")
        try:
            self.likeliest = draw_heat(self.odds, Chart(hunted.setup.rules), asker)
            self.is_whole = True
        except BusyError as busy:
            self.likeliest, self.is_whole = str(busy), False


def _searches(game: Game, until_first_hit: bool) -> list[Cell]:
    cells = []
    for report in game.reports:
        cells.append(report.findings[0].cell)
        if until_first_hit and report.findings[0].result is not Result.WATER:
            break
    return cells
