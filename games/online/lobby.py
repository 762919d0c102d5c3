"""How two people come to a match: by invitation, by rematch, or put together by others."""

from contextlib import suppress
from datetime import datetime, timedelta
from secrets import choice, randbelow, token_hex
from typing import Any

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from games.engine.axes import axes_for
from games.engine.game import Game
from games.engine.rules import PRESETS, Rules, Seat
from games.made_up_names import made_up_name
from games.online import ratings, referee
from games.online.models import Match, Seeker, Side
from games.online.visitors import Visitor
from games.play.presentation import Presentation
from games.play.presses import RefusalError

# Strangers cannot agree on rules, so ranked matches and Play someone have these.
PUBLIC_RULES = PRESETS["classic"]
CODE_DIGITS = 8
DOUBLE_CLICK = timedelta(seconds=2)
REMATCH_OFFER_LASTS = timedelta(minutes=1)


@transaction.atomic
def invite(
    host: Visitor, rules: Rules, first: Seat | None, presentation: Presentation, now: datetime
) -> Match:
    for side in host.live_sides()[:1]:
        earlier = side.match
        is_recent = earlier.status == Match.Status.OPEN and now - earlier.changed_at < DOUBLE_CLICK
        if is_recent and (earlier.game.rules, earlier.presentation) == (rules, presentation):
            return earlier
    match = Match(changed_at=now)
    match.store(Game.start(rules, first or choice(list(Seat))), presentation)
    while match.pk is None:
        match.code = f"{randbelow(10**CODE_DIGITS):0{CODE_DIGITS}d}"
        with suppress(IntegrityError), transaction.atomic():
            match.save()
    _seat(match, Seat.ONE, host, now)
    return match


def offers_ranked(invitation: Match) -> bool:
    return bool(settings.STRANGERS and invitation.ranked and invitation.seats[Seat.ONE].player_id)


def join(match: Match, guest: Visitor, wants_ranked: bool, now: datetime) -> None:
    """Take the free seat of an open match, under `referee.locked`."""
    is_offered = offers_ranked(match)
    if is_offered and wants_ranked and not guest.player:
        raise RefusalError(_("You are signed out. Sign in again to play it as a ranked match."))
    match.ranked = is_offered and wants_ranked
    if match.ranked:
        match.store(*_public_game())
    elif is_offered:
        match.why_unranked = Match.Unranked.DECLINED
    elif wants_ranked:
        match.why_unranked = Match.Unranked.WITHDRAWN
    match.seats[Seat.TWO] = _seat(match, Seat.TWO, guest, now, has_arrived=True)
    _begin(match, now)


def offer_rematch(side: Side, now: datetime) -> None:
    """Under `referee.locked`. If the other side's offer still stands, the rematch begins."""
    if side.match.rematch_id or side.offers_rematch(now):
        return
    if side.other.is_closed:
        raise RefusalError(_("The other player’s account is gone."))
    if side.other.offers_rematch(now):
        side.match.rematch = _start_rematch(side, now)
    else:
        side.change(rematch_until=now + REMATCH_OFFER_LASTS)
        # Nobody waits for a stranger and a rematch at once.
        Seeker.objects.filter(identity=Visitor.in_seat(side).identity).delete()
    referee.publish(side.match, now)


def withdraw_rematch_offers(visitor: Visitor, now: datetime) -> None:
    visitor.among(Side.objects.filter(rematch_until__gt=now)).update(rematch_until=None)


@transaction.atomic
def start_match(
    visitors: tuple[Visitor, Visitor],
    game: Game,
    presentation: Presentation,
    now: datetime,
    *,
    origin: Match.Origin = Match.Origin.ARRANGED,
    ranked: bool = False,
    casual: bool = False,
) -> Match:
    """Seat two people, in that order, at a game that has just been started. It needs no request."""
    match = Match(changed_at=now, origin=origin, ranked=ranked, casual=casual)
    match.store(game, presentation)
    match.save()
    for seat, visitor in zip(Seat, visitors, strict=True):
        _seat(match, seat, visitor, now, quick=casual or None)
    _begin(match, now)
    return match


def start_paired(first: Seeker, second: Seeker, now: datetime) -> Match:
    name = second.made_up_name
    while name and name == first.made_up_name:
        name = made_up_name(token_hex())
    visitors = (
        Visitor(first.browser, first.player, made_up_name=first.made_up_name),
        Visitor(second.browser, second.player, made_up_name=name),
    )
    return start_match(
        visitors,
        *_public_game(),
        now,
        origin=Match.Origin.QUEUE,
        ranked=first.ranked,
        casual=not first.ranked,
    )


@transaction.atomic
def _start_rematch(accepter: Side, now: datetime) -> Match:
    match = accepter.match
    rematch = Match(
        changed_at=now,
        origin=Match.Origin.REMATCH,
        ranked=match.ranked and settings.STRANGERS,
        casual=match.casual,
    )
    rematch.store(Game.start(match.game.rules, match.game.first.other), match.presentation)
    rematch.save()
    for seat, old in match.seats.items():
        _seat(
            rematch,
            seat,
            Visitor.in_seat(old),
            now,
            has_arrived=old is accepter,
            hides_other_name=old.hides_other_name,
            quick=old.quick,
            earlier_wins=old.wins,
        )
    _begin(rematch, now)
    match.sides.update(rematch_until=None)
    return rematch


def _public_game() -> tuple[Game, Presentation]:
    return Game.start(PUBLIC_RULES, choice(list(Seat))), Presentation(axes_for(PUBLIC_RULES.size))


def _seat(match: Match, seat: Seat, visitor: Visitor, now: datetime, **fields: Any) -> Side:
    return match.sides.create(
        seat=seat,
        browser=visitor.browser,
        player=visitor.player,
        name=visitor.name,
        has_made_up_name=bool(visitor.made_up_name),
        seen_at=now,
        **fields,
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
        if _hid_name_last_time(side):
            side.change(hides_other_name=True)
    if match.ranked or match.casual:
        identities = [Visitor.in_seat(side).identity for side in (one, two)]
        Seeker.objects.filter(identity__in=identities).delete()


def _hid_name_last_time(side: Side) -> bool:
    if not side.other.player_id:
        return False
    against = Side.objects.filter(match__sides__player=side.other.player_id).exclude(pk=side.pk)
    latest = Visitor.in_seat(side).among(against).order_by("pk").last()
    return latest is not None and latest.hides_other_name
