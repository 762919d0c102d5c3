"""What a match adds to a screen: names, notes, and the buttons beside the game."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from django.conf import settings as site
from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine.rules import Seat
from games.http import HtmxRequest
from games.online import listings, ratings, referee, wording
from games.online.models import Match, Side
from games.people.owners import Owner
from games.play.nudging import nudge_for
from games.play.presses import Verb
from games.play.screens.base import (
    Button,
    Link,
    Meeting,
    ScreenOptions,
    as_sentence,
    sentences,
)
from games.play.state import must_place


def match_options(
    usual: ScreenOptions, request: HtmxRequest, side: Side, watchers: int | None, now: datetime
) -> ScreenOptions:
    match = side.match
    resign = Link(_("Resign"), reverse("resign", args=[match.key]))
    options = replace(usual, way_out=resign, meeting=_meeting(request, side, watchers, now))
    if _is_free(side) and side.is_live and (match.is_slow or side.other.is_away(now)):
        options = replace(options, nudge=nudge_for(request, match.get_absolute_url()))
    if referee.may_claim(side, now):
        button, hint = _claim(side)
        return replace(options, go_on=button, go_on_hint=hint)
    if not match.game.outcome:
        return options
    button, hint = _after_the_game(side, now)
    is_offering = side.offers_rematch(now) and not match.rematch_id
    return replace(
        options,
        go_on=button,
        go_on_hint=hint,
        remarks=(str(wording.PAIR_LIMIT),) if _is_next_unranked(side, now) else (),
        offer=Button(_("Withdraw offer"), Verb.REMATCH, "off") if is_offering else None,
        review_url=reverse("review", args=[match.state.review_key]),
    )


def onward(match: Match) -> Link | None:
    """It leads back into the queue that makes matches like this one."""
    if site.STRANGERS and (match.casual or match.ranked):
        return Link(_("New opponent"), reverse("ranked" if match.ranked else "someone"))
    return None


def _is_free(side: Side) -> bool:
    """A friend who has nothing to do in this match may nudge, or go on to another."""
    return side.match.is_friendly and not side.match.state.is_awaited(Seat(side.seat))


def _meeting(request: HtmxRequest, side: Side, watchers: int | None, now: datetime) -> Meeting:
    match, other = side.match, side.other
    next_match = listings.next_match(Owner.of(request), side, now) if _is_free(side) else None
    score = {"own": side.wins, "other": other.wins, "name": side.other_name}
    return Meeting(
        kind=wording.kind_of(match),
        is_here=not other.is_away(now),
        score=(side.wins, other.wins) if side.wins or other.wins else None,
        score_in_words=_("Score: you %(own)d, %(name)s %(other)d.") % score,
        note=_note(side, now),
        name_switch=_name_switch(side),
        onward=onward(match),
        pace=wording.describe_turn_time(match.state.turn_seconds),
        is_slow=match.is_slow,
        audience=wording.describe_audience(watchers),
        errands=tuple(_errands(side)),
        next_url=next_match.get_absolute_url() if next_match else "",
    )


def _errands(side: Side) -> Iterator[Link]:
    key = side.match.key
    if side.is_live:
        yield Link(_("Let others watch"), reverse("watchers", args=[key]))
    if side.match.watch_key:
        yield Link(_("End the watch link"), reverse("end-watching", args=[key]))
    if side.is_live and not side.player_id:
        yield Link(_("Play on another device"), reverse("seat", args=[key]))


def _is_next_unranked(side: Side, now: datetime) -> bool:
    if not side.match.ranked:
        return False
    return ratings.is_pair_at_limit(side.player_id, side.other.player_id, now)


def _note(side: Side, now: datetime) -> str:
    match = side.match
    if referee.may_claim(side.other, now):
        return _("Your time is up. Be quick, or the other side can end the match.")
    # A side that the timer confirmed may not have seen the placing screen.
    seat = Seat(side.seat)
    if match.game.reports or not (must_place(match.game, seat) or match.state[seat].missed_setup):
        return ""
    if side.has_made_up_name:
        return _("You play as %(name)s.") % {"name": side}
    is_chosen = match.is_friendly and must_place(match.game, seat)
    pace = as_sentence(wording.describe_turn_time(match.turn_seconds)) if is_chosen else ""
    return wording.how_it_was_agreed(side) or pace


def _name_switch(side: Side) -> Button | None:
    if not side.other.has_typed_name:
        return None
    if side.hides_other_name:
        return Button(_("Show their name"), Verb.NAME, "on")
    return Button(_("Hide their name"), Verb.NAME, "off")


def _claim(side: Side) -> tuple[Button, str]:
    hint = _("%(name)s has run out of time.") % {"name": side.other_name}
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
