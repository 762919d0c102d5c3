"""Keeping finished games: the recent ones of each browser and account, and uploads."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.engine.game import Game
from games.engine.remarks import Disagreement
from games.engine.rules import Seat
from games.play.codec import encode_game, encode_presentation
from games.play.presentation import Presentation
from games.review.models import FinishedGame

GAMES_PER_BROWSER = 30
MOST_UPLOADS = 2_000
KEPT_FOR = timedelta(days=365)
UPLOADS_KEPT_FOR = timedelta(days=7)


def remember(
    *,
    key: str,
    browser: str,
    game: Game,
    seat: Seat | None,
    opponent: str,
    names: tuple[str, str],
    presentation: Presentation,
    hints: int = 0,
    player_id: int | None = None,
    disagreements: Iterable[Disagreement] = (),
    private_until: datetime | None = None,
) -> None:
    """Store a finished game once for each owner. It analyses nothing, so a move can afford it.

    The owner is the account if there is one, or else the browser. With neither, it is an upload.
    `seat` is None if both players shared the browser.
    """
    if not game.outcome:
        raise ValueError("Only a finished game can be reviewed.")
    finished = FinishedGame(
        key=key,
        browser="" if player_id else browser,
        player_id=player_id,
        seat=seat,
        opponent=opponent,
        names=list(names),
        hints=hints,
        private_until=private_until,
        record=encode_game(game),
        presentation=encode_presentation(presentation),
        disagreements=list(disagreements),
        winner=game.outcome.winner,
    )
    own = FinishedGame.objects.filter(browser=finished.browser, player=player_id)
    with transaction.atomic():
        FinishedGame.objects.bulk_create([finished], ignore_conflicts=True)
        surplus = own.values("pk")[MOST_UPLOADS if finished.is_upload else GAMES_PER_BROWSER :]
        own.filter(pk__in=surplus).delete()


def games_of(browser: str, player_id: int | None = None) -> QuerySet[FinishedGame]:
    """Those of a browser and of the account signed in on it, newest first."""
    own = Q(browser=browser, player=None) if browser else Q(pk__in=[])
    if player_id:
        own |= Q(browser="", player=player_id)
    return FinishedGame.objects.filter(own)


def find(key: str, browser: str, player_id: int | None = None) -> FinishedGame | None:
    """The reader's own copy, or else one that is told from nobody's seat."""
    copies = FinishedGame.objects.filter(key=key)
    if own := games_of(browser, player_id).filter(key=key).first():
        return own
    if other := copies.exclude(private_until__gt=timezone.now()).first():
        other.seat = None
    return other


def forget(browser: str) -> None:
    games_of(browser).delete()


def rename(key: str, seat: Seat, name: str, for_seat: Seat | None = None) -> None:
    """Change the name in one seat of a game: in every copy, or only in that of `for_seat`."""
    copies = FinishedGame.objects.filter(key=key).only("names")
    for finished in copies.filter(seat=for_seat) if for_seat else copies:
        finished.names[seat - 1] = name
        finished.save(update_fields=["names"])


def expire() -> None:
    now = timezone.now()
    old_upload = Q(browser="", player=None, stored_at__lt=now - UPLOADS_KEPT_FOR)
    FinishedGame.objects.filter(Q(stored_at__lt=now - KEPT_FOR) | old_upload).delete()
