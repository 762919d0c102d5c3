"""Placing the fleet of a new challenge. The draft is in the session, beside any local game."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from games.engine.actions import Action
from games.engine.axes import axes_for
from games.engine.errors import EngineError
from games.engine.game import Game
from games.engine.rules import HIDER, Rules
from games.engine.view import PlayerView, view_for
from games.hunt import challenges
from games.hunt.hunters import Hunter
from games.hunt.models import Challenge
from games.play import codec
from games.play.controls import Controls
from games.play.presentation import Presentation
from games.play.presses import Press, RefusalError, StalePressError, Verb
from games.play.screens.base import Feedback
from games.play.steering import steer
from games.setup.saves import Saves


@dataclass(frozen=True)
class Hiding:
    """`made` is the key of the challenge that the fleet became, once it is confirmed."""

    rules: Rules
    controls: Controls
    made: str = ""

    @property
    def game(self) -> Game:
        return Game.start(self.rules)

    @property
    def view(self) -> PlayerView:
        return view_for(self.game, HIDER)

    @property
    def presentation(self) -> Presentation:
        return Presentation(axes_for(self.rules.size))


class HidingSaves(Saves):
    @cached_property
    def hiding(self) -> Hiding | None:
        return self._read("hiding", _decode)

    def hiding_under(self, rules: Rules) -> Hiding:
        """The draft, or an empty sea if there is none for these rules."""
        rules, saved = rules.as_hunt(), self.hiding
        if saved and saved.rules == rules and not saved.made:
            return saved
        # Revisions run on from draft to draft, so that an old tab cannot confirm the new one.
        controls = saved.controls.cleared() if saved else Controls()
        return Hiding(rules, controls.ready_to_place(rules, Random()))

    def made_since(self, press: Press) -> str:
        """The challenge that was made from the screen of this press, as by a double tap."""
        saved = self.hiding
        return saved.made if saved and press.revision <= saved.controls.revision else ""

    def keep_hiding(self, hiding: Hiding) -> None:
        controls = codec.encode_controls(hiding.controls)
        rules = codec.encode_rules(hiding.rules)
        self._write("hiding", {"rules": rules, "controls": controls, "made": hiding.made})
        self.hiding = hiding

    def make_challenge(self, hiding: Hiding, confirm: Action, maker: Hunter) -> Hiding:
        challenge = Challenge(
            record=codec.encode_game(hiding.game.play(confirm)),
            browser=self._session.claim_browser(),
            player_id=maker.player_id,
        )
        self._session.with_commit(challenge.save)
        return replace(hiding, made=challenge.key)


def apply_press(
    saves: HidingSaves, hiding: Hiding, press: Press, maker: Hunter
) -> tuple[Hiding, Feedback]:
    """The draft after `press`, and what to say of it. A refused press saves nothing."""
    try:
        after = _after(saves, hiding, press, maker)
    except (RefusalError, EngineError) as error:
        return hiding, Feedback.refusing(press, error, hiding.presentation.axes)
    saves.keep_hiding(after)
    return after, Feedback()


def _after(saves: HidingSaves, hiding: Hiding, press: Press, maker: Hunter) -> Hiding:
    controls = replace(hiding.controls, folds=press.folds_after)
    if press.verb in {Verb.QUICK, Verb.SOUND}:
        saves.keep_preference(press)
    if press.verb in {Verb.QUICK, Verb.SOUND, Verb.LOOK, Verb.FOLD}:
        return replace(hiding, controls=controls)
    if press.revision != controls.revision:
        raise StalePressError
    result = steer(hiding.view, controls, press, hiding.presentation, quick=False, rng=Random())
    if isinstance(result, Controls):
        return replace(hiding, controls=result)
    challenges.check_room(maker)
    return saves.make_challenge(hiding, result, maker)


def _decode(stored: codec.Json) -> Hiding:
    rules = codec.decode_rules(stored["rules"])
    controls = codec.decode_controls(stored["controls"], Game.start(rules), HIDER)
    return Hiding(rules, controls, str(stored["made"]))
