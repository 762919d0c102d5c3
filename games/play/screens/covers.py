"""The screens that hold nothing of the grids."""

from dataclasses import replace

from django.utils.translation import gettext as _

from games.engine.rules import Seat
from games.play.controls import Controls
from games.play.screens.base import Feedback, Screen, ScreenOptions, sentences
from games.play.state import Cover, PlayState


class CoverScreen(Screen):
    def __init__(
        self, kind: str, headline: str, hint: str, controls: Controls, feedback: Feedback
    ) -> None:
        # What somebody typed may be where they meant to put a ship.
        super().__init__(controls, replace(feedback, typed=""))
        self.kind, self.headline, self.hint = kind, headline, hint

    @property
    def look(self) -> str:
        return f"{self.kind} curtain"


class NoticeScreen(CoverScreen):
    """It stands between games, where the hint is the news."""

    def __init__(self, kind: str, headline: str, hint: str, feedback: Feedback) -> None:
        super().__init__(kind, headline, hint, Controls(), feedback)

    @property
    def speech(self) -> str:
        return sentences(super().speech, self.hint)


def cover_screen(
    state: PlayState, seat: Seat, options: ScreenOptions, feedback: Feedback
) -> CoverScreen | None:
    name, controls = {"name": options.own_name}, state[seat].controls
    if state.cover is Cover.PRIVACY or (state.guards_privacy and not feedback.is_for_holder):
        headline = _("Pass the device to %(name)s") % name
        hint = sentences(_("Only %(name)s should see what comes next.") % name, options.cover_note)
        cover = CoverScreen("privacy", headline, hint, controls, feedback)
    elif state.cover is Cover.PAUSE:
        is_private = state.guards_privacy
        hint = _("%(name)s holds the device.") % name if is_private else _("The game is saved.")
        cover = CoverScreen("paused", _("Paused"), hint, controls, feedback)
    else:
        return None
    # Or whatever follows this screen would take the whole game for news, and replay it.
    cover.report_count = len(state.game.reports)
    return cover
