"""How a match seats its player: names, clocks, notes, and the buttons beside the game."""

from datetime import datetime
from math import ceil

from django.conf import settings as site
from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine.view import Phase
from games.online import ratings, referee, wording
from games.online.models import Match, Side
from games.play.presses import Verb
from games.play.review_keys import review_key
from games.play.screens.base import Button, Link, Meeting, Poll, Seating, sentences
from games.setup.settings import Settings


def poll_for(side: Side, now: datetime) -> Poll:
    match, view = side.match, side.view
    if view.phase is Phase.FINISHED:
        is_waiting = side.offers_rematch(now) and not match.rematch_id
    else:
        is_waiting = view.phase is Phase.SEARCHING and not view.may_search
    url, away_url = (reverse(name, args=[match.key]) for name in ("poll", "away"))
    return Poll(url, match.mark(now), len(view.reports), is_waiting, away_url)


def is_quick(side: Side, settings: Settings) -> bool:
    return settings.quick if side.quick is None else side.quick


def seating(side: Side, settings: Settings, now: datetime) -> Seating:
    match = side.match
    is_offering = side.offers_rematch(now) and not match.rematch_id
    go_on, go_on_hint = (_after_the_game if match.game.outcome else _while_waiting)(side, now)
    return Seating(
        presentation=match.presentation,
        other_name=side.other_name,
        go_on=go_on,
        go_on_hint=go_on_hint,
        remarks=(str(wording.PAIR_LIMIT),) if _is_next_unranked(side, now) else (),
        offer=Button(_("Withdraw offer"), Verb.REMATCH, "off") if is_offering else None,
        quick=is_quick(side, settings),
        sound=settings.sound,
        seconds_left=_seconds_left(match, now),
        way_out=Link(_("Resign"), reverse("resign", args=[match.key])),
        log_url=reverse("match-log", args=[match.key]),
        review_url=reverse("review", args=[review_key(match.seed)]) if match.game.outcome else "",
        meeting=_meeting(side, now),
    )


def onward(match: Match) -> Link | None:
    """The way back into the queue that makes matches like this one."""
    if site.STRANGERS and (match.casual or match.ranked):
        return Link(_("New opponent"), reverse("ranked" if match.ranked else "someone"))
    return None


def _seconds_left(match: Match, now: datetime) -> int | None:
    if match.deadline is None or match.is_late(now):
        return None
    # The server may be the player's own device, whose clock can be set back.
    most = match.setup_deadline and match.game.rules.setup_seconds
    return min(ceil((match.deadline - now).total_seconds()), most or match.idle_limit.seconds)


def _meeting(side: Side, now: datetime) -> Meeting:
    match, other = side.match, side.other
    score = {"own": side.wins, "other": other.wins, "name": side.other_name}
    return Meeting(
        kind=wording.kind_of(match),
        is_here=not other.is_away(now),
        score=(side.wins, other.wins) if side.wins or other.wins else None,
        score_in_words=_("Score: you %(own)d, %(name)s %(other)d.") % score,
        note=_note(side, now),
        name_switch=_name_switch(side),
        onward=onward(match),
    )


def _is_next_unranked(side: Side, now: datetime) -> bool:
    if not (side.match.ranked and side.match.game.outcome):
        return False
    return ratings.is_pair_at_limit(side.player_id, side.other.player_id, now)


def _note(side: Side, now: datetime) -> str:
    match = side.match
    if referee.may_claim(side.other, now):
        return _("Your time is up. Be quick, or the other side can end the match.")
    # A side that the timer confirmed may not have seen the placing screen.
    if match.game.reports or (side.view.phase is not Phase.PLACING and not side.missed_setup):
        return ""
    if side.has_made_up_name:
        return _("You play as %(name)s.") % {"name": side}
    return wording.how_it_was_agreed(side)


def _name_switch(side: Side) -> Button | None:
    if not side.other.has_typed_name:
        return None
    if side.hides_other_name:
        return Button(_("Show their name"), Verb.NAME, "on")
    return Button(_("Hide their name"), Verb.NAME, "off")


def _while_waiting(side: Side, now: datetime) -> tuple[Button, str]:
    name = {"name": side.other_name}
    if not referee.may_claim(side, now):
        return Button(_("Waiting…"), Verb.LOOK), _("Waiting for %(name)s.") % name
    hint = _("%(name)s has run out of time.") % name
    if not (side.match.game.reports and side.other.has_arrived):
        hint = sentences(hint, _("The match never got going, so it will be void."))
    return Button(_("Claim win"), Verb.CLAIM), hint


def _after_the_game(side: Side, now: datetime) -> tuple[Button, str]:
    name, rating, offer, enabled = {"name": side.other_name}, "", "", True
    if side.rating is not None:
        rating = _("Your rating: %(rating)d (%(change)+d).")
        rating %= {"rating": side.rating, "change": side.rating_change}
    if side.match.rematch_id:
        offer = _("The rematch has begun.")
    elif side.other.is_closed:
        offer, enabled = _("The other player’s account is gone."), False
    elif side.offers_rematch(now):
        offer, enabled = _("Waiting for %(name)s to agree to a rematch.") % name, False
    elif side.other.offers_rematch(now):
        offer = _("%(name)s would like a rematch.") % name
    elif side.rematch_until:
        offer = _("Your offer of a rematch has lapsed.")
    return Button(_("Rematch"), Verb.REMATCH, enabled=enabled), sentences(rating, offer)
