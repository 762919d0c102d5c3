"""What pupils got wrong under Call the coordinate, for the teacher to see."""

from collections import Counter, defaultdict
from datetime import datetime

from django.db.models import Count

from games.classroom.models import Classroom, Mistake
from games.engine.rules import Seat
from games.news.announcing import announce
from games.play.presses import Press
from games.play.screens.base import Feedback
from games.rounds.models import RoundGame, standings_topic

MOST_FOR_A_PUPIL = 200


def note(game: RoundGame, seat: Seat, press: Press, feedback: Feedback, now: datetime) -> None:
    pupil_id = game.entrant_ids.get(seat)
    if not (feedback.miscall and pupil_id and game.state.presentation.asks_for_names):
        return
    if Mistake.objects.filter(pupil=pupil_id).count() >= MOST_FOR_A_PUPIL:
        return
    # While a fleet is being placed, even a wrong coordinate tells where a ship may be.
    is_public = not game.game.is_placing
    mistake = Mistake(
        pupil_id=pupil_id,
        screen=f"{game.pk}.{press.revision}",
        kind=feedback.miscall,
        typed=press.typed if is_public else "",
        meant=feedback.meant if is_public else "",
    )
    Mistake.objects.bulk_create([mistake], ignore_conflicts=True)
    # The board looks at this to tell whether it has changed.
    RoundGame.objects.filter(pk=game.pk).update(moved_at=now)
    announce(standings_topic(game.round.contest_id))


def count_by_pupil(classroom: Classroom) -> defaultdict[int, Counter[str]]:
    counts: defaultdict[int, Counter[str]] = defaultdict(Counter)
    mistakes = Mistake.objects.filter(pupil__device__contest=classroom.contest_id).order_by()
    for pupil_id, kind, count in mistakes.values_list("pupil", "kind").annotate(Count("pk")):
        counts[pupil_id][kind] = count
    return counts
