"""An entrant's one URL, which always shows whatever they should be doing now."""

from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from django.core import signing
from django.db.models.functions import Coalesce
from django.http import HttpResponse

from games.engine.rules import Seat
from games.http import HtmxRequest, go_to
from games.news.announcing import announce
from games.news.polling import LONGEST_HOLD, Wait, answer_poll, fingerprint_of
from games.play.clock import Stop
from games.play.feedback import Fingerprint
from games.play.outages import outages
from games.play.presses import Verb
from games.play.responses import redirect_with_feedback
from games.play.screens.base import Feedback, Poll, Screen, ScreenOptions
from games.play.state import PlayState
from games.play.views import GameView
from games.rounds import deadlines, games, running, seats
from games.rounds.models import (
    Contest,
    Device,
    DeviceQuerySet,
    Entrant,
    RoundGame,
    game_topic,
    standings_topic,
)

# Often enough that a round begins on every screen within two seconds.
POLL_MILLISECONDS_WHILE_WAITING = 1_400
# Somebody with a move to make soon presses, and that brings the news too.
POLL_MILLISECONDS_WHILE_PLAYING = 3_000


class RoundGameView(GameView):
    game: RoundGame | None = None
    # The device that this request has read last, which after a quiet poll is the only one.
    _latest: Device | None = None

    def devices(self) -> DeviceQuerySet:
        """List the devices of the contest that the URL names."""
        raise NotImplementedError

    def without_device(self) -> HttpResponse:
        raise NotImplementedError

    def notice(self, device: Device, feedback: Feedback) -> Screen:
        """Make the screen for a pause, for the wait before a round, or for a game never played."""
        raise NotImplementedError

    def is_behind(self, device: Device) -> bool:
        """Tell, with no query, whether a bell is due or a round is running without the device."""
        contest = device.contest
        return contest.is_bell_due(self.now) or bool(contest.running_round and not device.game_id)

    def catch_up(self, device: Device) -> None:
        with running.locked(device.contest_id, self.now) as contest:
            seats.seat_latecomer(contest, device, self.now)

    def go_on(self, device: Device, after: int) -> None:
        """Answer the main button on the end of the game numbered `after`."""
        with running.locked(device.contest_id, self.now) as contest:
            seats.begin_practice(contest, device, after, self.now)

    def occupation(self) -> str:
        """Name what the device is at. Once that changes, a page that asks `recall` comes back."""
        return str(self.device.game_id) if self.device else ""

    def recall(self) -> HttpResponse:
        back = partial(go_to, self.request, self.url)
        return answer_poll(self.request, self.occupation(), back, self.wait)

    @property
    def _signer(self) -> signing.Signer:
        return signing.Signer(salt=f"device at {self.url}")

    @property
    def contest(self) -> Contest:
        assert self.device
        return self.device.contest

    @cached_property
    def device(self) -> Device | None:
        if (device := self._polling_device() or self._own_device()) is None:
            return None
        # Polls keep a device in sight, so that a press can be one write.
        if self.request.method != "POST" or device.is_away(self.now):
            device.note_sighting(self.now, self.hold)
        if self.is_behind(device):
            self.catch_up(device)
            device = self._own_device()
        self._latest = device
        return device

    def post(self, request: HtmxRequest, **parts: Any) -> HttpResponse:
        device, seen = self.device, Fingerprint.parse(request.POST.get("seen", ""))
        # Going on takes the contest's lock, which comes before the game's.
        is_again = request.POST.get("press") == Verb.AGAIN
        if (
            is_again
            and device
            and device.current_game_id
            and seen.game == str(device.current_game_id)
        ):
            self.go_on(device, device.current_game_id)
            del self.device
        return super().post(request, **parts)

    def load(self, *, lock: bool) -> PlayState | None:
        device = self.device
        if not (device and device.current_game_id and device.contest.round):
            return None
        if device.contest.paused_at:
            return None
        self.game = games.find(device.current_game_id, device.contest.round, self.now, lock=lock)
        return games.state_of(self.game, self.now) if self.game else None

    def save(self, state: PlayState) -> None:
        assert self.game
        if state.is_awaited(self.seat(state)):
            self.game.moved_at = self.now
        version = self.game.version
        games.store(self.game, state, self.now)
        if self.game.version != version and not self.game.is_practice:
            announce(game_topic(self.game.pk), standings_topic(self.contest.pk))

    def seat(self, state: PlayState) -> Seat:
        assert self.device
        assert self.game
        winner = self.game.winner
        # A pair sees the end from the winner's seat.
        if state.holder and winner in self.game.entrant_ids:
            return Seat(winner)
        return state.holder or self.device.current_seat

    def without_game(self) -> HttpResponse:
        if self.device is None:
            return self.without_device()
        if self.request.method == "POST" and not self.request.htmx:
            return redirect_with_feedback(self.url, 0, Feedback())
        return self.render(self.notice(self.device, Feedback(is_full_page=not self.request.htmx)))

    def fetch_entrants(self) -> None:
        """A press does this after it has given up its lock, and in one query."""
        game = self.game
        if game and not RoundGame.one.is_cached(game):
            found = Entrant.objects.in_bulk(game.entrant_ids.values())
            game.one, game.two = found.get(game.one_id), found.get(game.two_id)

    def stops(self) -> list[Stop]:
        return self.contest.stops(self.now)

    def options_for(self, state: PlayState) -> ScreenOptions:
        options, bell = super().options_for(state), self.contest.bell(self.now)
        to_bell = bell.whole_seconds_left(self.now) if bell and not state.is_over else None
        return replace(
            options, seconds_left=min(filter(None, (options.seconds_left, to_bell)), default=None)
        )

    def poll(self, state: PlayState | None) -> Poll:
        assert self.device
        if state is None or self.game is None:
            is_waiting = self.game is None or self.contest.running_round is None
        elif state.is_over:
            is_waiting = self.contest.running_round is None
        else:
            is_match = self.game.kind == RoundGame.Kind.MATCH
            is_waiting = is_match and not state.is_awaited(self.seat(state))
        every = POLL_MILLISECONDS_WHILE_WAITING if is_waiting else POLL_MILLISECONDS_WHILE_PLAYING
        signed = self._signer.sign(str(self.device.pk))
        return Poll(f"{self.url}poll/?device={signed}", is_waiting, every=every)

    def fingerprint(self) -> Fingerprint:
        game = self.game
        return self._fingerprint(self.contest, *((game.pk, game.version) if game else (0, 0)))

    def peek(self) -> Fingerprint:
        """The poll's URL names its device, so that a quiet one takes one query and no session."""
        try:
            number = self._signer.unsign(self.request.GET.get("device", ""))
        except signing.BadSignature:
            return Fingerprint()
        devices: Any = Device.objects.filter(pk=number).select_related("contest__round")
        for device in devices.annotate(version=Coalesce("practice__version", "game__version", 0)):
            device.note_sighting(self.now, self.hold)
            if not self.is_behind(device):
                self._latest = device
                return self._fingerprint(
                    device.contest, device.current_game_id or 0, device.version
                )
        return Fingerprint()

    def wait(self) -> Wait:
        if (device := self._latest) is None:
            return Wait()
        bell = device.contest.bell(self.now)
        seconds = bell.left(self.now) if bell and bell.running_since else LONGEST_HOLD
        seconds = min(seconds, deadlines.seconds_until_due(device.contest, self.now))
        if device.stays_until:
            seconds = min(seconds, (device.stays_until - self.now).total_seconds())
        return Wait([device.contest.topic, game_topic(device.game_id or 0)], seconds)

    def _own_device(self) -> Device | None:
        own = self.devices().owned_by(self.owner).select_related("contest__round")
        return min(own, key=lambda device: not device.player_id, default=None)

    def _polling_device(self) -> Device | None:
        """A poll has read its device already, but not yet asked whose it is."""
        device, owner = self._latest, self.owner
        is_own = device and device.player_id == owner.player_id and owner.includes(device.owner)
        return device if is_own and self.part == "news" else None

    def _fingerprint(self, contest: Contest, game_id: int, version: int) -> Fingerprint:
        details = fingerprint_of(contest.version, outages(self.now))
        if contest.paused_at:
            return Fingerprint("paused", "", details)
        return Fingerprint(str(game_id), str(version), details)
