"""Keeping what a pupil got wrong under Call the coordinate, for the teacher to see."""

from games.classroom.models import Mistake
from games.classroom.sittings import Sitting
from games.play.presses import Press
from games.play.screens.base import Feedback

MOST_FOR_A_PUPIL = 200


def note(sitting: Sitting, press: Press, feedback: Feedback) -> None:
    pupil = sitting.table.pupil_in(sitting.seat)
    if not (feedback.miscall and pupil and sitting.setup.presentation.asks_for_names):
        return
    if pupil.mistakes.count() >= MOST_FOR_A_PUPIL:
        return
    # While a fleet is being placed, even a wrong coordinate tells where a ship may be.
    is_public = not sitting.game.is_placing
    mistake = Mistake(
        pupil=pupil,
        occasion=f"{sitting.table.pk}.{press.revision}",
        kind=feedback.miscall,
        typed=press.typed if is_public else "",
        meant=feedback.meant if is_public else "",
    )
    Mistake.objects.bulk_create([mistake], ignore_conflicts=True)
