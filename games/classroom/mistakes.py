"""What pupils got wrong in the games that count, for the teacher to see."""

from collections import Counter, defaultdict
from datetime import datetime

from django.db.models import Count

from games.classroom.models import Classroom, Mistake
from games.engine.rules import Seat
from games.news.announcing import announce
from games.play.miscalls import MISCALL_NAMES, Miscall
from games.play.presses import Press
from games.play.screens.base import Feedback
from games.rounds.models import RoundGame, standings_topic

MOST_IN_A_GAME = 200


def note(game: RoundGame, seat: Seat, press: Press, feedback: Feedback, now: datetime) -> None:
    pupil_id = game.entrant_ids.get(seat)
    if not (feedback.miscall and pupil_id and game.state.presentation.asks_for_names):
        return
    own = Mistake.objects.filter(pupil=pupil_id, game=game)
    if game.is_practice or own.count() >= MOST_IN_A_GAME:
        return
    # While a fleet is being placed, even a wrong coordinate tells where a ship may be.
    is_public = not game.game.is_placing
    mistake = Mistake(
        pupil_id=pupil_id,
        game=game,
        screen=f"{game.pk}.{press.revision}",
        kind=feedback.miscall,
        typed=press.typed if is_public else "",
        meant=feedback.meant if is_public else "",
    )
    Mistake.objects.bulk_create([mistake], ignore_conflicts=True)
    # The board looks at this to tell whether it has changed.
    RoundGame.objects.filter(pk=game.pk).update(moved_at=now)
    announce(standings_topic(game.round.contest_id))


def by_kind(counts: Counter[str]) -> list[tuple[str, int]]:
    """Name each kind of mistake with its count, the commonest first."""
    return [(str(MISCALL_NAMES[Miscall(kind)]), count) for kind, count in counts.most_common()]


def in_latest_round(classroom: Classroom) -> defaultdict[int, Counter[str]]:
    """Count each pupil's mistakes by kind."""
    counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
    mistakes = Mistake.objects.filter(game__round=classroom.contest.round_id or 0).order_by()
    for pupil_id, kind, count in mistakes.values_list("pupil", "kind").annotate(Count("pk")):
        counts[pupil_id][kind] = count
    return counts
