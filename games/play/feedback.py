"""What a screen has to say of a press, of news from another device, and of the setup timer."""

from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.engine.rules import Seat
from games.play.presses import Press, StalePressError, Verb
from games.play.screens.base import Feedback
from games.play.state import PlayState, must_place


class Fingerprint(NamedTuple):
    """It differs whenever a screen would: in which `game`, in its `news`, or in `details` only."""

    game: str = ""
    news: str = ""
    details: str = ""

    def __str__(self) -> str:
        return ".".join(self) if self.game else ""

    @classmethod
    def parse(cls, text: str) -> "Fingerprint":
        return cls(*text.split(".", 2))


def of_press(before: PlayState, after: PlayState, seat: Seat, press: Press) -> Feedback:
    reports = before.game.reports
    if press.verb is Verb.REVEAL and not before.is_over:
        # Whoever takes the device has yet to hear of the other side's turn.
        own = [count for count, report in enumerate(reports, 1) if report.seat is seat]
        return Feedback(reports_seen=max(own, default=0))
    if before[seat].marks != after[seat].marks:
        is_marked = press.verb is Verb.MARK
        return Feedback(aside=_("Marked in pencil.") if is_marked else _("Mark rubbed out."))
    is_same = (after.holder, after.cover) == (before.holder, before.cover)
    return (
        Feedback() if is_same and after.game is before.game else Feedback(reports_seen=len(reports))
    )


def with_news(
    feedback: Feedback,
    state: PlayState,
    seat: Seat,
    seen: Fingerprint,
    current: Fingerprint,
    reports_seen: int,
) -> Feedback:
    """Add whatever has happened since the screen that sent the request was drawn."""
    if seen.game and seen.game != current.game:
        return replace(feedback, reports_seen=len(state.game.reports))
    # News of the other fleet must not interrupt somebody who is still placing their own.
    if seen.news == current.news or must_place(state.game, seat) or state.holder:
        return feedback
    return replace(feedback, reports_seen=reports_seen)


def with_timeout(feedback: Feedback, state: PlayState, seat: Seat) -> Feedback:
    # A press that came too late is out of date for this very reason.
    has_room = feedback.notice in {"", str(StalePressError())}
    if not (state[seat].missed_setup and has_room) or state.is_over:
        return feedback
    return replace(feedback, notice=_("Time ran out, so the fleet was completed and confirmed."))
