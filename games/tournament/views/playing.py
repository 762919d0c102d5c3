"""A player's one URL, which always leads to their next game."""

from dataclasses import replace
from datetime import timedelta
from typing import cast

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.engine.axes import axes_for
from games.engine.rules import Seat
from games.http import HtmxRequest
from games.people.owners import Owner
from games.play.nudging import nudge_for, nudge_page
from games.play.paces import Pace
from games.play.presentation import Presentation
from games.play.screens.base import Feedback, Link, Poll, Screen, ScreenOptions, sentences
from games.play.screens.placing import PlacingScreen
from games.play.state import PlayState
from games.rounds import deadlines, games, running, seats
from games.rounds.models import Device, DeviceQuerySet, RoundGame
from games.rounds.views import RoundGameView
from games.tournament import records, referee, screens, wording
from games.tournament.models import Entry, Tournament
from games.tournament.views import joining
from games.tournament.views.access import for_player

# With no clock, the time left shows only when it is nearly up.
_WARNING = timedelta(days=2)
_RELOAD_SECONDS_BETWEEN_GAMES, _RELOAD_SECONDS_IF_SLOW = 10, 60


class PlayerView(RoundGameView):
    game: RoundGame
    template_name = "tournament/player_page.html"

    @property
    def url(self) -> str:
        return reverse("tournament", args=[self.kwargs["key"]])

    @property
    def tournament(self) -> Tournament:
        return self.contest.tournament

    def devices(self) -> DeviceQuerySet:
        devices = Device.objects.select_related("contest__tournament")
        return devices.filter(contest__tournament__key=self.kwargs["key"])

    def without_device(self) -> HttpResponse:
        return cast(HttpResponse, joining.invitation(self.request, self.kwargs["key"]))

    def is_behind(self, device: Device) -> bool:
        return deadlines.is_due(device.contest, self.now) or device.is_to_go_on(self.now)

    def catch_up(self, device: Device) -> None:
        referee.up_to_date(device.contest.tournament, self.now)
        if device.game_id and device.is_to_go_on(self.now):
            self.go_on(device, device.game_id)

    def go_on(self, device: Device, after: int) -> None:
        with running.locked(device.contest_id, self.now):
            seats.go_on(device, after)

    def load(self, *, lock: bool) -> PlayState | None:
        """The press that ends the last game also begins the next round, so it takes both locks."""
        if lock and self.device:
            running.lock(self.device.contest_id)
        return super().load(lock=lock)

    def finished(self, state: PlayState) -> None:
        assert self.device
        with referee.locked(self.tournament, self.now) as tournament:
            referee.keep_reviews(self.game, self.now)
        self.device.contest = tournament.contest

    def names(self) -> tuple[str, str]:
        self.fetch_entrants()
        return wording.name_in(self.game, Seat.ONE), wording.name_in(self.game, Seat.TWO)

    def options_for(self, state: PlayState) -> ScreenOptions:
        options = replace(super().options_for(state), way_out=self._resign)
        if state.is_over:
            review = reverse("tournament-review", args=[self.kwargs["key"], self.game.pk])
            review_url = review if self.game.has_review else ""
            return replace(self._with_way_on(options), seconds_left=None, review_url=review_url)
        if Pace(self.tournament.pace).is_slow and not state.is_awaited(self.seat(state)):
            options = replace(options, nudge=nudge_for(self.request, self.url))
        is_far_off = (options.seconds_left or 0) > _WARNING.total_seconds()
        if is_far_off and self.tournament.pace == Pace.OFF:
            return replace(options, seconds_left=None)
        return options

    def screen(self, state: PlayState, feedback: Feedback) -> Screen:
        if state.is_over:
            options = self.options_for(state)
            return screens.ResultScreen(self.game, state, self.seat(state), options, feedback)
        screen = super().screen(state, feedback)
        if isinstance(screen, PlacingScreen) and screen.hint and not screen.can_cancel:
            meeting = screens.introduce(self.tournament, self.game, self.seat(state))
            screen.hint = sentences(meeting, screen.hint)
        return screen

    def notice(self, device: Device, feedback: Feedback) -> Screen:
        presentation = Presentation(axes_for(self.tournament.rules.size))
        options = ScreenOptions(presentation=presentation, other_name="", way_out=self._resign)
        options = self._with_way_on(options)
        return screens.waiting(self.tournament, self.game, device.current_seat, options, feedback)

    def poll(self, state: PlayState | None) -> Poll:
        poll = super().poll(state)
        if state is None or state.is_over:
            is_waiting, seconds = not self.tournament.is_over, _RELOAD_SECONDS_BETWEEN_GAMES
            poll = poll._replace(is_waiting=is_waiting, reload_seconds=seconds)
        if not self.request.htmx and Pace(self.tournament.pace).is_slow:
            return poll._replace(reload_seconds=_RELOAD_SECONDS_IF_SLOW)
        return poll

    @property
    def _resign(self) -> Link:
        return Link(_("Resign"), f"{self.url}resign/")

    def _with_way_on(self, options: ScreenOptions) -> ScreenOptions:
        entries = Entry.objects.filter(entrant__device=self.device).select_related(
            "entrant__device"
        )
        button, hint = screens.way_on(self.tournament, get_object_or_404(entries))
        return replace(options, go_on=button, go_on_hint=hint)


@for_player
def nudge(request: HtmxRequest, tournament: Tournament, entry: Entry) -> HttpResponse:
    return nudge_page(request, tournament.invitation_url)


@for_player
def resign(request: HtmxRequest, tournament: Tournament, entry: Entry) -> HttpResponse:
    """The question names its game, so that a second tap cannot resign the next one."""
    if not (game := records.games_played_by(entry).filter(ending="").first()):
        return redirect(tournament.invitation_url)
    if request.method != "POST":
        return render(
            request, "tournament/resign.html", {"tournament": tournament, "game": game.pk}
        )
    if request.POST.get("game") == str(game.pk):
        with referee.locked(tournament, now := timezone.now()) as locked:
            for fresh in RoundGame.objects.filter(pk=game.pk, ending="").select_for_update():
                referee.forfeit(locked, fresh, [entry.pk], RoundGame.Ending.RESIGNED, now)
    return redirect(tournament.invitation_url)


@require_safe
@for_player
def review(request: HtmxRequest, tournament: Tournament, entry: Entry, number: int) -> HttpResponse:
    """It shows how both players hide, so it opens only for those two."""
    game = get_object_or_404(RoundGame.objects.filter(RoundGame.played_by(entry.pk)), pk=number)
    if not games.keep_review(game, Owner.of(request), game.seat_of(entry.pk), timezone.now()):
        raise Http404
    return redirect("review", game.review_key)
