"""The odds of positions, remembered so that asking again is free and meets no limit."""

from hashlib import sha256

from django.core.cache.backends.locmem import LocMemCache

from games.engine.chart import Chart
from games.engine.odds import Odds, compute_odds
from games.review.throttle import analysing

# About 1 kB each: room for a class of 40 to review a game apiece.
cache = LocMemCache("odds", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 8192}})


def throttled_odds(chart: Chart, address: str | None) -> Odds:
    """Or a BusyError, or an ImpossibleChartError."""
    odds: Odds | None = cache.get(_key(chart))
    if odds:
        return odds
    with analysing(address):
        return odds_of(chart)


def odds_of(chart: Chart) -> Odds:
    """For a caller that is already `analysing`."""
    odds: Odds | None = cache.get(key := _key(chart))
    if not odds:
        odds = compute_odds(chart)
        cache.set(key, odds)
    return odds


def _key(chart: Chart) -> str:
    rules = chart.rules
    marks = [sorted(map(repr, kind)) for kind in (chart.water, chart.hits, chart.wrecks)]
    return sha256(repr((rules.size, rules.fleet, rules.spacing, marks)).encode()).hexdigest()
