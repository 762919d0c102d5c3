"""How two people come to a match: by invitation, by rematch, or paired by the ranked queue."""

from contextlib import suppress
from datetime import datetime, timedelta
from secrets import choice, randbelow

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from games.engine.axes import axes_for
from games.engine.game import Game
from games.engine.rules import PRESETS, Rules, Seat
from games.online import referee
from games.online.models import Match, Player, Seeker, Side
from games.online.visitors import Visitor
from games.play.presentation import Presentation
from games.play.presses import RefusalError
from games.play.review_keys import review_key
from games.review import history

RANKED_RULES = PRESETS["classic"]
CODE_DIGITS = 8
DOUBLE_CLICK = timedelta(seconds=2)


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
    _seat(match, Seat.ONE, host)
    return match


def join(match: Match, guest: Visitor, nickname: str, ranked: bool, now: datetime) -> None:
    """Take the free seat of an open match, under `referee.locked`."""
    host = match.seats[Seat.ONE]
    match.ranked = bool(match.ranked and ranked and guest.player and host.player_id)
    if match.ranked:
        _use_ranked_rules(match)
    match.seats[Seat.TWO] = _seat(match, Seat.TWO, guest, nickname)
    _begin(match, now)


def agree_to_rematch(side: Side, now: datetime) -> None:
    """Under `referee.locked`. The second side to agree starts it."""
    match = side.match
    if match.rematch_id or side.wants_rematch:
        return
    if match.ranked and not side.other.player_id:
        raise RefusalError(_("The other player’s account is gone."))
    if side.other.wants_rematch:
        with transaction.atomic():
            rematch = Match(changed_at=now, ranked=match.ranked)
            rematch.store(Game.start(match.game.rules, match.game.first.other), match.presentation)
            rematch.save()
            for seat, old in match.seats.items():
                _seat(rematch, seat, Visitor(old.browser, old.player), old.name)
            _begin(rematch, now)
        match.rematch = rematch
    side.wants_rematch = True
    side.save(update_fields=["wants_rematch"])
    referee.publish(match, now)


def start_ranked(first: Seeker, second: Seeker, now: datetime) -> Match:
    match = Match(changed_at=now, ranked=True)
    _use_ranked_rules(match)
    match.save()
    for seat, seeker in zip(Seat, (first, second), strict=True):
        _seat(match, seat, Visitor(seeker.browser, seeker.player))
    _begin(match, now)
    return match


def close_account(player: Player, now: datetime) -> None:
    """Resign the player's ranked match, so that leaving dodges no loss, and erase their name."""
    with transaction.atomic():
        for side in player.sides.filter(is_live=True, is_ranked=True).select_related("match"):
            with referee.locked(side.match.key, now) as match:
                referee.resign(match.seats[Seat(side.seat)], now)
        seeds = player.sides.values_list("match__seed", flat=True)
        history.erase_name(player.username, map(review_key, seeds))
        player.sides.update(name="")
        player.delete()


def _use_ranked_rules(match: Match) -> None:
    game = Game.start(RANKED_RULES, choice(list(Seat)))
    match.store(game, Presentation(axes_for(RANKED_RULES.size)))


def _seat(match: Match, seat: Seat, visitor: Visitor, nickname: str = "") -> Side:
    player = visitor.player
    name = player.username if player else nickname
    return match.sides.create(seat=seat, browser=visitor.browser, player=player, name=name)


def _begin(match: Match, now: datetime) -> None:
    """The caller's transaction must roll back on a RefusalError."""
    try:
        referee.begin(match, now)
    except IntegrityError:
        raise RefusalError(_("One of you is already in a ranked match. Finish it first.")) from None
    if match.ranked:
        Seeker.objects.filter(player__in=[s.player_id for s in match.seats.values()]).delete()
