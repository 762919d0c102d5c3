"""A pupil's pages."""

from dataclasses import replace
from functools import cached_property

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.classroom import classes, mistakes, screens
from games.classroom.models import Classroom, is_kept
from games.classroom.views import joining
from games.classroom.views.access import teaches, with_class
from games.engine.rules import Seat
from games.http import HtmxRequest
from games.people.owners import Owner
from games.play.presses import Press, RefusalError, Verb
from games.play.screens.base import Feedback, Screen, ScreenOptions, sentences
from games.play.screens.placing import PlacingScreen
from games.play.state import PlayState
from games.rounds import games
from games.rounds.models import Device, DeviceQuerySet, RoundGame
from games.rounds.views import RoundGameView
from games.setup.languages import in_language

# What the modes offer elsewhere, and a class does not.
_NOT_IN_CLASS = {Verb.PAUSE, Verb.HINT, Verb.CLAIM, Verb.REMATCH, Verb.NAME, Verb.AGAIN}


class PupilView(RoundGameView):
    game: RoundGame
    template_name = "classroom/pupil_page.html"
    log_template_name = "classroom/pupil_log.html"

    @cached_property
    def url(self) -> str:
        return reverse("class", args=[self.kwargs["key"]])

    def devices(self) -> DeviceQuerySet:
        is_live = is_kept(self.now, "contest__classroom__")
        return Device.objects.filter(is_live, contest__classroom__key=self.kwargs["key"])

    def page(self) -> HttpResponse:
        joined = Device.objects.owned_by(self.owner).values("contest")
        own = Classroom.objects.live(self.now).filter(key=self.kwargs["key"], contest__in=joined)
        if classroom := own.first():
            classes.note_use(classroom, self.now)
        return in_language(self.request.GET.get("lang", ""), super().page)

    def render(self, screen: Screen, state: PlayState | None = None) -> HttpResponse:
        screen.is_enclosed = self._is_homework
        return super().render(screen, state)

    @property
    def _is_homework(self) -> bool:
        return bool(self.contest.round and self.contest.round.open_until)

    def without_device(self) -> HttpResponse:
        return joining.invitation(self.request, self.kwargs["key"])

    def notice(self, device: Device, feedback: Feedback) -> Screen:
        return screens.notice(device, self.game, feedback)

    def press(self, state: PlayState, press: Press) -> PlayState:
        if press.verb in _NOT_IN_CLASS and not (press.verb is Verb.HINT and state.offers_hints):
            raise RefusalError(_("That cannot be done in a class."))
        return super().press(state, press)

    def refused(self, state: PlayState, press: Press, feedback: Feedback) -> None:
        mistakes.note(self.game, self.seat(state), press, feedback, self.now)

    def names(self) -> tuple[str, str]:
        self.fetch_entrants()
        return screens.name_in(self.game, Seat.ONE), screens.name_in(self.game, Seat.TWO)

    def options_for(self, state: PlayState) -> ScreenOptions:
        options = super().options_for(state)
        if not state.is_over:
            return options
        button, hint = screens.way_on(self.game, self.contest.running_round)
        review_url = "" if self._is_homework else screens.review_url(self.kwargs["key"], self.game)
        return replace(options, go_on=button, go_on_hint=hint, review_url=review_url)

    def screen(self, state: PlayState, feedback: Feedback) -> Screen:
        if state.is_over:
            options = self.options_for(state)
            return screens.ClassResultScreen(self.game, state, self.seat(state), options, feedback)
        screen = super().screen(state, feedback)
        is_match = self.game.kind == RoundGame.Kind.MATCH
        if is_match and isinstance(screen, PlacingScreen) and screen.hint and not screen.can_cancel:
            opponent = _("You play %(name)s.") % {"name": screen.options.other_name}
            screen.hint = sentences(opponent, screen.hint)
        return screen

    def occupation(self) -> str:
        """A review gives way to a pause or a new round."""
        is_free = self.device and not self.contest.paused_at
        return str(self.contest.round_id) if is_free else ""


@require_safe
@with_class
def review(request: HtmxRequest, classroom: Classroom, number: int) -> HttpResponse:
    """It opens for those who played the game, and for the teacher."""
    reader, now = Owner.of(request), timezone.now()
    with classes.locked(classroom, now):
        game = get_object_or_404(RoundGame, round__contest=classroom.contest_id, pk=number)
        own = classroom.pupils.filter(device__in=Device.objects.owned_by(reader))
        seats = [seat for seat, key in game.entrant_ids.items() if own.filter(pk=key).exists()]
        seat = seats[0] if seats and game.kind != RoundGame.Kind.SHARED else None
        if not (
            (seats or teaches(request, classroom)) and games.keep_review(game, reader, seat, now)
        ):
            raise Http404
    return redirect("review", game.review_key)
