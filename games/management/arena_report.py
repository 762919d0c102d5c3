"""The figures of an arena run, for programs and for people."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import ceil, sqrt
from statistics import fmean, median, stdev
from typing import Any

import numpy as np
from rich.console import Group
from rich.table import Table

from games.engine.arena import Duel, Hunt
from games.engine.notation import format_fleet

Report = dict[str, Any]

_MOST_BARS = 16
_LONGEST_BAR = 40


def report_hunts(hunts: Sequence[Hunt]) -> Report:
    searches = [len(hunt.searches) for hunt in hunts]
    turns = [hunt.turns for hunt in hunts]
    milliseconds = 1000 * np.concatenate([hunt.move_seconds or [0] for hunt in hunts])
    return {
        "mean": fmean(searches),
        "standard_error": _standard_error(searches),
        "median": median(searches),
        "worst": max(searches),
        "mean_turns": fmean(turns),
        "turns_standard_error": _standard_error(turns),
        "move_ms": {
            "mean": float(milliseconds.mean()),
            "p99": float(np.percentile(milliseconds, 99)),
            "max": float(milliseconds.max()),
        },
        "games": [
            {
                "fleet": format_fleet(hunt.fleet),
                "searches": list(map(str, hunt.searches)),
                "turns": hunt.turns,
            }
            for hunt in hunts
        ],
    }


def report_duels(duels: Sequence[Duel]) -> Report:
    wins = [int(duel.won) for duel in duels]
    report = report_hunts([duel.hunt for duel in duels])
    for game, duel in zip(report["games"], duels, strict=True):
        game.update(started=duel.started, won=duel.won)
    rate = {"win_rate": fmean(wins), "win_rate_standard_error": _standard_error(wins)}
    return {"wins": sum(wins), **rate, **report}


def render(report: Report) -> Group:
    figures = Table.grid(padding=(0, 2))
    for label, text in _figures(report):
        figures.add_row(label, text)
    return Group(figures, "", _histogram([len(game["searches"]) for game in report["games"]]))


def _figures(report: Report) -> Iterator[tuple[str, str]]:
    games = [len(game["searches"]) for game in report["games"]]
    yield "Games", f"{len(games):,}"
    if "wins" in report:
        rate = _with_error(report["win_rate"], report["win_rate_standard_error"], ".1%")
        yield "Won", f"{report['wins']:,}, or {rate}"
    yield "Mean searches", _with_error(report["mean"], report["standard_error"], ".2f")
    yield "Median", f"{report['median']:g}"
    yield "Worst game", f"{report['worst']} (game {games.index(report['worst']) + 1:,})"
    if report["mean_turns"] != report["mean"]:
        yield "Mean turns", _with_error(report["mean_turns"], report["turns_standard_error"], ".2f")
    times = "{mean:.2f} ms mean, {p99:.2f} ms at the 99th percentile, {max:.2f} ms at most"
    yield "CPU per move", times.format_map(report["move_ms"])


def _histogram(searches: list[int]) -> Table:
    width = ceil((max(searches) - min(searches) + 1) / _MOST_BARS)
    counts = Counter(count // width for count in searches)
    table = Table("Searches", "Games", "", box=None, pad_edge=False)
    table.columns[0].justify = table.columns[1].justify = "right"
    for bar in range(min(counts), max(counts) + 1):
        label = f"{bar * width}-{bar * width + width - 1}" if width > 1 else str(bar)
        shape = "#" * ceil(_LONGEST_BAR * counts[bar] / max(counts.values()))
        table.add_row(label, f"{counts[bar]:,}", shape)
    return table


def _with_error(value: float, error: float | None, spec: str) -> str:
    return f"{value:{spec}}" + ("" if error is None else f" (standard error {error:{spec}})")


def _standard_error(values: Sequence[int]) -> float | None:
    return stdev(values) / sqrt(len(values)) if len(values) > 1 else None
