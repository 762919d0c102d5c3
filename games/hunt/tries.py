"""Beginning a hunt."""

from typing import Any

from games.hunt.models import HiddenFleet, Hunt
from games.people.owners import Owner
from games.play.switches import Switch
from games.play.tips import Tip
from games.play.turns import new_state


def begin(owner: Owner, target: HiddenFleet, **columns: Any) -> None:
    """Each owner has one try at a fleet, so one who has begun it already keeps that."""
    tries = Hunt.objects.tries_of(owner)
    if tries.filter(target=target).exists():
        return
    # A link may bring someone who has never seen the game, so a first hunt teaches it.
    tips = frozenset(() if tries.filter(target__puzzlesea=None).exists() else Tip)
    add(owner, target, {"tips": tips}, **columns)


def add(owner: Owner, target: HiddenFleet, options: dict[str, Any], **columns: Any) -> None:
    """Store a new try, whose state has the `options` that `new_state` takes."""
    hunt = Hunt(target=target, **owner.columns, **columns)
    hunt.hold(new_state(target.game, target.presentation, switches={Switch.QUICK: True}, **options))
    # The other half of a double tap may get there first.
    Hunt.objects.bulk_create([hunt], ignore_conflicts=True)
