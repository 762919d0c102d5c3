"""How a match seats its player: names, clocks and the main button while it is not their turn."""

from datetime import datetime
from math import ceil

from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine.view import Phase
from games.online import referee
from games.online.models import Side
from games.play.presses import Verb
from games.play.review_keys import review_key
from games.play.screens.base import Button, Link, Poll, Seating, sentences
from games.setup.settings import Settings


def poll_for(side: Side, now: datetime) -> Poll:
    match, view = side.match, side.view
    if view.phase is Phase.FINISHED:
        is_waiting = side.wants_rematch and not match.rematch_id
    else:
        is_waiting = view.phase is Phase.SEARCHING and not view.may_search
    return Poll(reverse("poll", args=[match.key]), match.mark(now), len(view.reports), is_waiting)


def seating(side: Side, settings: Settings, now: datetime) -> Seating:
    match = side.match
    go_on, go_on_hint = _after_the_game(side) if match.game.outcome else _while_waiting(side, now)
    deadline = match.setup_deadline or (match.idle_deadline if match.ranked else None)
    return Seating(
        presentation=match.presentation,
        other_name=str(side.other),
        go_on=go_on,
        go_on_hint=go_on_hint,
        quick=settings.quick,
        sound=settings.sound,
        seconds_left=ceil((deadline - now).total_seconds())
        if deadline and deadline > now
        else None,
        way_out=Link(_("Resign"), reverse("resign", args=[match.key])),
        log_url=reverse("match-log", args=[match.key]),
        review_url=reverse("review", args=[review_key(match.seed)]) if match.game.outcome else "",
    )


def _while_waiting(side: Side, now: datetime) -> tuple[Button, str]:
    name = {"name": side.other}
    if not referee.may_claim(side, now):
        return Button(_("Waiting…"), Verb.LOOK), _("Waiting for %(name)s.") % name
    hint = _("%(name)s has run out of time.") % name
    if not (side.match.game.reports and side.other.has_arrived):
        hint = sentences(hint, _("The match never got going, so it will be void."))
    return Button(_("Claim win"), Verb.CLAIM), hint


def _after_the_game(side: Side) -> tuple[Button, str]:
    name, rating, offer = {"name": side.other}, "", ""
    if side.rating is not None:
        rating = _("Your rating: %(rating)d (%(change)+d).")
        rating %= {"rating": side.rating, "change": side.rating_change}
    if side.match.rematch_id:
        offer = _("The rematch has begun.")
    elif side.wants_rematch:
        offer = _("Waiting for %(name)s to agree to a rematch.") % name
    elif side.other.wants_rematch:
        offer = _("%(name)s would like a rematch.") % name
    enabled = bool(side.match.rematch_id) or not side.wants_rematch
    return Button(_("Rematch"), Verb.REMATCH, enabled=enabled), sentences(rating, offer)
