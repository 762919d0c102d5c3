"""Where one result stands among all those for a fleet. No name comes into it."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from django.db.models import Count
from django.utils.translation import gettext as _

from games.hunt.models import Hunt

MOST_BANDS = 6


class Band(NamedTuple):
    """A band counts the results with so many `searches`, its `length` in percent of the longest."""

    searches: range
    results: int
    length: int
    is_own: bool

    @property
    def label(self) -> str:
        fewest, most = self.searches[0], self.searches[-1]
        return f"{fewest}–{most}" if most > fewest else str(most)


class Standing:
    """A hunt that is not listed is shown where it would stand. Equal results share a place."""

    def __init__(self, hunt: Hunt) -> None:
        listed = Hunt.objects.filter(target=hunt.target_id, is_finished=True, is_listed=True)
        counts = listed.exclude(pk=hunt.pk).values_list("searches").annotate(Count("pk"))
        others = Counter(dict(counts))
        self.place = 1 + sum(count for n, count in others.items() if n < hunt.searches)
        self.total = 1 + others.total()
        self.bands = _bands(others + Counter([hunt.searches]), hunt.searches)

    @property
    def description(self) -> str:
        return _("Place %(place)d of %(total)d") % {"place": self.place, "total": self.total}


def _bands(results: Counter[int], own: int) -> list[Band]:
    fewest, most = min(results), max(results)
    width = ceil((most - fewest + 1) / MOST_BANDS)
    spans = [range(start, start + width) for start in range(fewest, most + 1, width)]
    counts = [sum(results[searches] for searches in span) for span in spans]
    return [
        Band(span, count, ceil(100 * count / max(counts)), own in span)
        for span, count in zip(spans, counts, strict=True)
    ]
