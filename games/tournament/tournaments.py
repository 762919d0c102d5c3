"""Opening a tournament, keeping it going while nobody looks, and removing it when it is old."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.http import Http404
from django.utils.translation import gettext as _

from games.engine.rules import Rules
from games.engine.tournament.record import Format
from games.people.owners import Owner
from games.play import codec
from games.play.paces import Pace
from games.play.presses import RefusalError
from games.rounds.models import Contest
from games.sweeping import delete_in_batches
from games.tournament import referee
from games.tournament.models import KEPT_FOR, Tournament, TournamentQuerySet

MOST_FOR_AN_ORGANISER = 20
MOST_ON_A_SERVER = 5_000
_DOUBLE_CLICK = timedelta(seconds=3)


@dataclass(frozen=True, kw_only=True)
class Plan:
    """What an organiser chooses. With no `rounds`, their number suits that of the players."""

    title: str
    format: Format
    rounds: int
    pace: Pace
    rules: Rules


@transaction.atomic
def open_tournament(organiser: Owner, plan: Plan, now: datetime) -> Tournament:
    columns = {
        "title": plan.title,
        "format": plan.format,
        "planned_rounds": plan.rounds if plan.format is Format.SWISS else 0,
        "pace": plan.pace,
        "stored_rules": codec.encode_rules(plan.pace.applied_to(plan.rules)),
    }
    own = Tournament.objects.organised_by(organiser)
    for earlier in own.filter(opened_at__gt=now - _DOUBLE_CLICK, version=0):
        if all(getattr(earlier, name) == value for name, value in columns.items()):
            return earlier
    if own.count() >= MOST_FOR_AN_ORGANISER:
        message = _("You have %(count)d tournaments already. Delete one to make room.")
        raise RefusalError(message % {"count": MOST_FOR_AN_ORGANISER})
    if Tournament.objects.count() >= MOST_ON_A_SERVER:
        raise RefusalError(_("This server holds all the tournaments that it can. Try another day."))
    tournament = Tournament(
        contest=Contest.objects.create(), opened_at=now, changed_at=now, **columns
    )
    tournament.save_with_new_code()
    tournament.organisers.create(**organiser.columns, used_at=now)
    return tournament


def expire(now: datetime) -> None:
    """A running tournament is never removed, as its clocks bring it to an end."""
    running = Tournament.objects.with_round().filter(contest__round__is_over=False)
    for tournament in running.filter(contest__round__due_at__lte=now):
        with suppress(Http404):  # It has just been deleted.
            referee.up_to_date(tournament, now)
    old = Tournament.objects.filter(changed_at__lte=now - KEPT_FOR)
    delete_in_batches(old.exclude(pk__in=running.values("pk")), 1, TournamentQuerySet.delete_whole)
