"""Keeping finished games: a year of them for each owner, and uploads."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from django.apps import apps
from django.contrib.contenttypes.prefetch import GenericPrefetch
from django.core.paginator import Page, Paginator
from django.db import transaction
from django.db.models import prefetch_related_objects

from games.engine.game import Game
from games.engine.review.tally import tally_of
from games.engine.rules import Seat
from games.people.owners import Owner
from games.play.codec import encode_game, encode_presentation
from games.play.presentation import Presentation
from games.review.models import FinishedGame, HistoryEntry, PrivateReviewError, Reviewed
from games.sweeping import delete_in_batches

GAMES_FOR_AN_OWNER = 5_000
GAMES_A_PAGE = 30
MOST_UPLOADS = 2_000
KEPT_FOR = timedelta(days=365)
UPLOADS_KEPT_FOR = timedelta(days=7)


@transaction.atomic
def keep(
    key: str,
    game: Game,
    presentation: Presentation,
    readers: Mapping[Owner, Seat | None],
    **columns: Any,
) -> None:
    """Store a game once, and list it for each reader. Analysis waits until it is read."""
    if not game.outcome:
        raise ValueError("Only a finished game can be reviewed.")
    new = FinishedGame(
        key=key,
        record=encode_game(game),
        presentation=encode_presentation(presentation),
        winner=game.outcome.winner,
        **{"typed_names": ["", ""], **columns},
    )
    FinishedGame.objects.bulk_create([new], ignore_conflicts=True)
    finished = FinishedGame.objects.only("analysis").get(key=key)
    for reader, seat in readers.items():
        tally = tally_of(game, Seat(seat))._asdict() if seat else None
        # Another reader may have had the game graded already.
        accuracy = finished.analysis.get(str(seat), {}).get("accuracy")
        entry = HistoryEntry(
            game=finished, seat=seat, tally=tally, accuracy=accuracy, **reader.columns
        )
        HistoryEntry.objects.bulk_create([entry], ignore_conflicts=True)
        own = HistoryEntry.objects.owned_by(entry.owner)
        if surplus := list(own.values_list("pk", flat=True)[GAMES_FOR_AN_OWNER:]):
            own.filter(pk__in=surplus).erase()
    if new.is_upload:
        uploads = FinishedGame.objects.filter(is_upload=True).order_by("-stored_at", "-pk")
        uploads.filter(pk__in=uploads.values("pk")[MOST_UPLOADS:]).delete()


def games_of(owner: Owner, number: str | None = None) -> Page[FinishedGame]:
    """Give one page of an owner's games, the newest first."""
    entries = HistoryEntry.objects.owned_by(owner).select_related("game")
    page: Page[Any] = Paginator(entries, GAMES_A_PAGE).get_page(number)
    page.object_list = games = list(map(_as_listed, page))
    sources = [model.with_names() for model in apps.get_models() if issubclass(model, Reviewed)]
    prefetch_related_objects(games, GenericPrefetch("source", sources))
    return page


def find(key: str, reader: Owner) -> FinishedGame | None:
    """Somebody else's game is told from nobody's seat, or raises a PrivateReviewError."""
    own = HistoryEntry.objects.owned_by(reader).filter(game__key=key).select_related("game")
    if entry := own.first():
        return _as_listed(entry)
    finished = FinishedGame.objects.filter(key=key).first()
    if finished and finished.object_id:
        if finished.source is None:
            raise PrivateReviewError
        finished.source.check_reader(reader)
    return finished


def expire(now: datetime) -> None:
    games = FinishedGame.objects.only("pk")
    delete_in_batches(games.filter(stored_at__lt=now - KEPT_FOR))
    delete_in_batches(games.filter(is_upload=True, stored_at__lt=now - UPLOADS_KEPT_FOR))


def _as_listed(entry: HistoryEntry) -> FinishedGame:
    entry.game.seat = entry.seat
    return entry.game
