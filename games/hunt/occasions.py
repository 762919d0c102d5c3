"""What a hunt is for. All else about playing one is the same."""

from dataclasses import dataclass
from datetime import datetime

from games.hunt.models import HiddenFleet
from games.hunt.results import Result


@dataclass(frozen=True, kw_only=True)
class Occasion:
    """`kind` is the opponent in a game file. Until `private_until`, a review is its hunter's alone.

    The hunt is played at `url`, and `log/` and `result/` below it lead to `views.hunting` too.
    """

    kind: str
    target: HiddenFleet
    title: str
    url: str
    result: type[Result]
    private_until: datetime | None = None
