"""Changing a name in every place that shows it, and recalling a guest's nickname."""

from django.db import transaction
from django.db.models import F, QuerySet

from games.engine.rules import Seat
from games.online.models import Match, Side
from games.online.visitors import Visitor
from games.play.review_keys import review_key
from games.review import history


@transaction.atomic
def rename(sides: QuerySet[Side], name: str) -> None:
    """In matches under way, in finished ones, and in Recent games. A made-up name stays."""
    typed = sides.filter(has_made_up_name=False).values_list("pk", flat=True)
    renamed = Side.objects.filter(pk__in=list(typed))
    # Open pages redraw. This also waits for a match that is ending, and so writing its history.
    Match.objects.filter(sides__in=renamed).update(version=F("version") + 1)
    renamed.update(name=name)
    finished = renamed.filter(match__status=Match.Status.FINISHED).select_related("match")
    for side in finished.prefetch_related("match__sides"):
        only_for = Seat(side.seat) if side.other.hides_other_name else None
        history.rename(review_key(side.match.seed), Seat(side.seat), name, only_for)


def remove_nickname(side: Side) -> None:
    """From every match that this guest played under it."""
    rename(Side.objects.filter(player=None, browser=side.browser, name=side.name), "")


def hide_other_name(side: Side, is_hidden: bool) -> None:
    """Under `referee.locked`. Only this side's own pages change."""
    side.change(hides_other_name=is_hidden)
    name = "" if is_hidden else side.other.name
    history.rename(review_key(side.match.seed), Seat(side.other.seat), name, Seat(side.seat))


def last_nickname(browser: str) -> str:
    """Read from the browser's last seat, so one that the host has removed is forgotten too."""
    typed = Visitor(browser).among(Side.objects.filter(has_made_up_name=False))
    return typed.order_by("pk").values_list("name", flat=True).last() or ""
