"""The computer's four captains, whose lines come from nothing but what the player can see."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.engine.chart import Chart, Result
from games.engine.computer import Level
from games.engine.view import PlayerView
from games.play.wording import ship_name

CAPTAIN_NAMES = {
    Level.EASY: gettext_lazy("Captain Cork"),
    Level.NORMAL: gettext_lazy("Captain Bolt"),
    Level.HARD: gettext_lazy("Captain Sonar"),
    Level.EXPERT: gettext_lazy("Captain Vega"),
}
GREETINGS = {
    Level.EASY: gettext_lazy("I go where the wind takes me."),
    Level.NORMAL: gettext_lazy("When I find a ship, I follow its line."),
    Level.HARD: gettext_lazy("I search by the odds."),
    Level.EXPERT: gettext_lazy("I hide well, and I learn your habits."),
}
_WITH_A_HIT_OPEN = {
    Level.EASY: gettext_lazy("I hit something. Now, where was it?"),
    Level.NORMAL: gettext_lazy("I have a hit, and I will stay close to it."),
    Level.HARD: gettext_lazy("That hit narrows things down."),
    Level.EXPERT: gettext_lazy("So that is where you put one."),
}
# A game is close if the loser lacked no more hits than this.
_CLOSE = 2


class Captain(NamedTuple):
    level: Level
    name: str
    line: str


def captain_of(level: Level | None, view: PlayerView) -> Captain | None:
    if level is None:
        return None
    line = _parting(view) if view.outcome else _in_battle(level, view)
    return Captain(level, str(CAPTAIN_NAMES[level]), line)


def hits_lacking(chart: Chart) -> int:
    return sum(chart.rules.fleet) - len(chart.searched) + len(chart.water)


def _in_battle(level: Level, view: PlayerView) -> str:
    own = (report for report in reversed(view.reports) if report.seat is view.seat)
    findings = next((report.findings for report in own), ())
    if sunk := [finding.ship for finding in findings if finding.ship]:
        return _("There goes my %(ship)s!") % {"ship": ship_name(sunk[-1].length)}
    if any(finding.result is Result.HIT for finding in findings):
        return _("You have found one of mine.")
    if view.own_sea.hits:
        return str(_WITH_A_HIT_OPEN[level])
    mine, yours = len(view.other_sea.afloat), len(view.own_sea.afloat)
    if mine == yours == len(view.rules.fleet):
        return str(GREETINGS[level])
    if mine == 1:
        return _("I am down to my last ship.")
    if mine == yours:
        return _("We have as many ships left as each other.")
    return _("You are ahead on ships.") if yours > mine else _("I am ahead on ships, for now.")


def _parting(view: PlayerView) -> str:
    if view.other_sea.is_cleared:
        if _is_nearly_found(view.own_sea):
            return _("I nearly had you. Well played!")
        return _("You found them all. Well played!")
    # A class's bell can end a game with neither fleet found.
    if view.own_sea.is_cleared and _is_nearly_found(view.other_sea):
        return _("You nearly had me. Again?")
    return _("Thank you for the game. Again?")


def _is_nearly_found(chart: Chart) -> bool:
    return hits_lacking(chart) <= min(_CLOSE, sum(chart.rules.fleet) // 2)
