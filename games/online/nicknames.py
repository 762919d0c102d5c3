"""A guest's nickname from match to match, and hiding an opponent's name."""

from django.db.models import QuerySet

from games.online.models import Side
from games.people.owners import Owner


def last_nickname(owner: Owner) -> str:
    """It is read from the browser's last seat, so one that the host removes is forgotten too."""
    typed = Side.objects.owned_by(Owner(owner.browser)).filter(has_made_up_name=False)
    return typed.order_by("pk").values_list("nickname", flat=True).last() or ""


def remove_nickname(side: Side) -> None:
    """Remove it from every match that this guest played under it."""
    own = Side.objects.owned_by(side.owner)
    own.filter(nickname=side.nickname).update(nickname="")
    own.announce()


def hide_other_name(side: Side, is_hidden: bool) -> None:
    """Hide or show it in all the matches between these two, for this side only."""
    side.change(hides_other_name=is_hidden)
    _against_the_same(side).update(hides_other_name=is_hidden)


def hide_as_before(side: Side) -> None:
    if not side.other.has_made_up_name and _against_the_same(side).filter(hides_other_name=True):
        side.change(hides_other_name=True)


def _against_the_same(side: Side) -> QuerySet[Side]:
    # A made-up name stays out of it, or hiding would show who is behind it.
    theirs = Side.objects.owned_by(side.other.owner).filter(has_made_up_name=False)
    return Side.objects.owned_by(side.owner).filter(match__in=theirs.values("match"))
