"""`fleetsearch arena`: measure a level or a bot, alone or against a level."""

import json
import re
from argparse import ArgumentTypeError
from collections.abc import Iterable
from dataclasses import replace
from itertools import cycle, islice
from typing import Any, TypeVar

from django.core.management import BaseCommand, CommandError, CommandParser
from rich.progress import track

from games.engine.arena import duels, hidden_fleets, hunts
from games.engine.computer import Level
from games.engine.rules import PRESETS, Rules, Spacing, TurnRule
from games.management.arena_report import Report, render, report_duels, report_hunts
from games.management.bot_file import FileBot
from games.management.console import console_for
from games.management.layouts_file import read_layouts

T = TypeVar("T")

DEFAULT_GAMES = 200
MOST_GAMES = 100_000


class Command(BaseCommand):
    help = "Let a level or a bot play many games, and report how many searches it needs."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_mutually_exclusive_group().add_argument
        add("--level", **_one_of(Level), help="who searches (default: hard)")
        add("--bot", metavar="FILE", help="run this Python file, and let its search(chart) search")
        add = parser.add_argument
        add("--preset", **_one_of(PRESETS), default="standard", help="(default: standard)")
        add("--turn-rule", **_one_of(TurnRule), help="instead of the preset's")
        add("--spacing", **_one_of(Spacing), help="instead of the preset's")
        add("--identify", action="store_true", help="every hit tells the ship's number")
        add(
            "--games",
            type=_game_count,
            metavar="N",
            help=f"(default: {DEFAULT_GAMES}, or one for each fleet of --layouts)",
        )
        add("--seed", type=int, default=0, help="the same seed plays the same games (default: 0)")
        add("--json", action="store_true", help="print one object, with every game's searches")
        add = parser.add_mutually_exclusive_group().add_argument
        add("--layouts", metavar="FILE", help="search these fleets, one a line: A1-E1 C3-C6 ...")
        add("--hider", **_one_of(Level), help="search this level's fleets (default: random ones)")
        add("--against", **_one_of(Level), help="play whole games, with starts alternating")

    def handle(self, *args: str, **options: Any) -> None:
        rules = _rules(options)
        if options["bot"] is None:
            options["level"] = options["level"] or Level.HARD
        report = self._play(rules, options)
        if options["json"]:
            settings = ("level", "bot", "against", "hider", "preset", "seed")
            self.stdout.write(json.dumps({key: options[key] for key in settings} | report))
            return
        console = console_for(self.stdout, options)
        console.print(_title(rules, options), style="bold")
        console.print(render(report))

    def _play(self, rules: Rules, options: dict[str, Any]) -> Report:
        seed, count = options["seed"], options["games"]
        searcher = Level(options["level"]) if options["level"] else FileBot(options["bot"], seed)
        if options["against"]:
            games = duels(searcher, Level(options["against"]), rules, seed)
            return report_duels(self._take(games, count or DEFAULT_GAMES, options))
        if options["layouts"] is None:
            fleets = hidden_fleets(Level(options["hider"] or Level.HARD), rules, seed)
        else:
            given = read_layouts(options["layouts"], rules)
            fleets, count = cycle(given), count or len(given)
            if count > MOST_GAMES:
                raise CommandError(f"{count:,} fleets are over the limit of {MOST_GAMES:,} games.")
        searches = hunts(searcher, rules, fleets, seed)
        return report_hunts(self._take(searches, count or DEFAULT_GAMES, options))

    def _take(self, games: Iterable[T], count: int, options: dict[str, Any]) -> list[T]:
        console = console_for(self.stderr, options)
        is_quiet = not console.is_terminal or options["verbosity"] == 0
        some = islice(games, count)
        try:
            return list(
                track(some, "Playing", count, console=console, transient=True, disable=is_quiet)
            )
        except KeyboardInterrupt:
            raise SystemExit(130) from None


def _rules(options: dict[str, Any]) -> Rules:
    preset = PRESETS[options["preset"]]
    return replace(
        preset,
        turn_rule=TurnRule(options["turn_rule"] or preset.turn_rule),
        spacing=Spacing(options["spacing"] or preset.spacing),
        identify=options["identify"] or preset.identify,
    )


def _title(rules: Rules, options: dict[str, Any]) -> str:
    if options["against"]:
        other = options["against"].title()
    elif options["hider"]:
        other = f"{options['hider'].title()}'s fleets"
    else:
        other = options["layouts"] or "random fleets"
    fleet = "-".join(map(str, rules.fleet))
    return (
        f"{options['bot'] or options['level'].title()} against {other}, seed {options['seed']}\n"
        f"{rules.size}×{rules.size}, ships {fleet}, turn rule {rules.turn_rule}, "
        f"spacing {rules.spacing}{', Identify ship' if rules.identify else ''}"
    )


def _one_of(names: Iterable[str]) -> dict[str, Any]:
    """Make an option that takes `Hit again` as `hit-again`."""
    return {"type": _name, "choices": list(map(str, names))}


def _name(text: str) -> str:
    return re.sub(r"[\s_]+", "-", text.strip().lower())


def _game_count(text: str) -> int:
    match = re.fullmatch(r"\s*([0-9]{1,7}|[0-9]{1,3}[,_ ][0-9]{3})\s*", text)
    count = int(re.sub(r"\D", "", text)) if match else 0
    if not 1 <= count <= MOST_GAMES:
        raise ArgumentTypeError(f"expected a whole number from 1 to {MOST_GAMES:,}, not {text!r}")
    return count
