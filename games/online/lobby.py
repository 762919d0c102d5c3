"""How two people come to a match: by invitation, from a queue, or by a rematch."""

from datetime import datetime, timedelta
from secrets import token_hex
from typing import Any

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from games.engine.rules import PRESETS, Seat
from games.news.announcing import announce
from games.online import nicknames, ratings, referee
from games.online.models import Match, QueuePlace, Side
from games.online.models.matches import SLOW_OFFER_LASTS
from games.people.made_up_names import made_up_name
from games.people.names import look_alike
from games.people.owners import Owner
from games.play.paces import Pace
from games.play.presses import RefusalError
from games.play.switches import Switch
from games.setup.settings import Setup

# Strangers cannot agree on rules, so ranked matches and Play someone have these.
PUBLIC_SETUP = Setup(rules=PRESETS["classic"], first=None)
DOUBLE_CLICK = timedelta(seconds=2)
REMATCH_OFFER_LASTS = timedelta(minutes=1)


@transaction.atomic
def invite(inviter: Owner, setup: Setup, pace: Pace, now: datetime) -> Match:
    for side in Side.objects.owned_by(inviter).live()[:1]:
        earlier = side.match
        is_recent = earlier.status == Match.Status.OPEN and now - earlier.changed_at < DOUBLE_CLICK
        chosen = (setup.rules, setup.presentation, pace)
        if is_recent and (earlier.game.rules, earlier.state.presentation, earlier.pace) == chosen:
            return earlier
    match = Match(changed_at=now, pace=pace)
    match.hold(setup.new_state())
    match.save_with_new_code()
    _seat(match, Seat.ONE, inviter, nicknames.last_nickname(inviter), now)
    return match


def setup_of(match: Match, first: Seat) -> Setup:
    """An invitation keeps the rules as they were chosen, since its clock may still change."""
    rules = Pace(match.pace).applied_to(match.game.rules)
    return Setup(rules=rules, presentation=match.state.presentation, first=first)


def offers_ranked(invitation: Match) -> bool:
    return bool(settings.STRANGERS and invitation.ranked and invitation.seats[Seat.ONE].player_id)


def join(match: Match, friend: Owner, nickname: str, wants_ranked: bool, now: datetime) -> None:
    """Take the free seat of an open match, under its lock."""
    is_offered = offers_ranked(match)
    if is_offered and wants_ranked and not friend.player_id:
        raise RefusalError(_("You are signed out. Sign in again to play it as a ranked match."))
    match.ranked = is_offered and wants_ranked
    if is_offered != wants_ranked:
        match.why_unranked = Match.Unranked.DECLINED if is_offered else Match.Unranked.WITHDRAWN
    if match.ranked:
        match.pace = Pace.TEN_MINUTES  # It is not slow, and neither is any rematch.
    match.hold((PUBLIC_SETUP if match.ranked else setup_of(match, match.game.first)).new_state())
    match.seats[Seat.TWO] = _seat(match, Seat.TWO, friend, nickname, now, has_arrived=True)
    inviter, guest = match.seats[Seat.ONE], match.seats[Seat.TWO]
    if inviter.nickname and look_alike(inviter.nickname, guest.name):
        # An account cannot choose another name, so the nickname gives way.
        inviter.change(nickname="")
    _begin(match, now)


def offer_rematch(side: Side, now: datetime) -> None:
    """If the other side's offer still stands, the rematch begins."""
    if side.match.rematch_id or side.offers_rematch(now):
        return
    if side.other.is_closed:
        raise RefusalError(_("The other player’s account is gone."))
    if side.other.offers_rematch(now):
        side.match.rematch = _start_rematch(side, now)
    elif side.match.is_slow:
        side.change(rematch_until=now + SLOW_OFFER_LASTS)
        side.other.change(has_news=True)
    else:
        side.change(rematch_until=now + REMATCH_OFFER_LASTS)
        # Nobody waits for a stranger and a rematch at once.
        QueuePlace.objects.owned_by(side.owner).delete()
    referee.publish(side.match, now)


def withdraw_rematch_offers(owner: Owner, now: datetime) -> None:
    for side in Side.objects.owned_by(owner).filter(rematch_until__gt=now):
        if not side.match.is_slow:
            side.change(rematch_until=None)
            announce(side.topic)


@transaction.atomic
def start_paired(first: QueuePlace, second: QueuePlace, now: datetime) -> Match:
    names = [first.made_up_name, second.made_up_name]
    while names[0] and names[0] == names[1]:
        names[1] = made_up_name(token_hex())
    is_casual = not first.ranked
    match = Match(changed_at=now, origin=Match.Origin.QUEUE, ranked=first.ranked, casual=is_casual)
    match.hold(PUBLIC_SETUP.new_state(switches={Switch.QUICK: True} if is_casual else {}))
    match.save()
    for seat, place, name in zip(Seat, (first, second), names, strict=True):
        _seat(match, seat, place.owner, name, now, has_made_up_name=bool(name))
    _begin(match, now)
    return match


@transaction.atomic
def _start_rematch(accepter: Side, now: datetime) -> Match:
    match, old = accepter.match, accepter.match.state
    rematch = Match(
        changed_at=now,
        origin=Match.Origin.REMATCH,
        ranked=match.ranked and settings.STRANGERS,
        casual=match.casual,
        pace=match.pace,
    )
    state = setup_of(match, old.game.first.other).new_state()
    for seat in Seat:
        state = state.with_seat(seat, switches=old[seat].switches)
    rematch.hold(state)
    rematch.save()
    for seat, side in match.seats.items():
        _seat(
            rematch,
            seat,
            side.owner,
            side.nickname,
            now,
            has_made_up_name=side.has_made_up_name,
            has_arrived=side is accepter,
            earlier_wins=side.wins,
        )
    _begin(rematch, now)
    match.sides.update(rematch_until=None, has_news=False)
    return rematch


def _seat(
    match: Match, seat: Seat, owner: Owner, nickname: str, now: datetime, **columns: Any
) -> Side:
    uses_account_name = bool(owner.player_id) and not columns.get("has_made_up_name")
    return match.sides.create(
        seat=seat,
        nickname="" if uses_account_name else nickname,
        uses_account_name=uses_account_name,
        seen_at=now,
        **owner.columns,
        **columns,
    )


def _begin(match: Match, now: datetime) -> None:
    """The caller's transaction must roll back on a RefusalError."""
    one, two = match.seats.values()
    if match.ranked and ratings.is_pair_at_limit(one.player_id, two.player_id, now):
        match.why_unranked = Match.Unranked.PAIR_LIMIT
    try:
        referee.begin(match, now)
    except IntegrityError:
        raise RefusalError(_("One of you is already in a ranked match. Finish it first.")) from None
    for side in (one, two):
        nicknames.hide_as_before(side)
        if match.ranked or match.casual:
            QueuePlace.objects.owned_by(side.owner).delete()
