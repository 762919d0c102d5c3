"""Hide a fleet: the placing screen, which ends in a challenge."""

from dataclasses import replace

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.http import HtmxRequest, go_to, no_store
from games.hunt import challenges
from games.hunt.hiding import Hiding, HidingSaves, apply_press
from games.hunt.hunters import Hunter
from games.limits import Limit
from games.play.forms import PressForm
from games.play.presses import Verb
from games.play.responses import handed_feedback, redirect_with_feedback, render_screen
from games.play.screens import SCREENS
from games.play.screens.base import Feedback, Link, Seating
from games.sessions import rerun_on_conflict
from games.setup.settings import Settings

# Several times what a class of forty needs, at one address.
NEW_CHALLENGES = Limit("challenges", 200)


@rerun_on_conflict
def hide(request: HtmxRequest, settings: Settings) -> HttpResponse:
    """From the home page, with the rules that its form shows."""
    HidingSaves(request.session).keep_settings(settings)
    return redirect("new-challenge")


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
@rerun_on_conflict
def place(request: HtmxRequest, key: str = "") -> HttpResponse:
    """Under the saved rules or, in return for the challenge with this `key`, under its rules."""
    saves = HidingSaves(request.session)
    answered = challenges.live().filter(key=key).first() if key else None
    hiding = saves.hiding_under(answered.rules if answered else saves.settings.setup.rules)
    if request.method != "POST":
        feedback = handed_feedback(request, hiding.controls.revision) or Feedback()
        return _render(request, saves, hiding, replace(feedback, is_full_page=True))
    form = PressForm(request.POST)
    if not form.is_valid():
        feedback = form.refusal()
    elif made := saves.made_since(press := form.to_press()):
        return go_to(request, reverse("challenge", args=[made]))
    elif press.verb is Verb.CONFIRM and not NEW_CHALLENGES.allows(request):
        feedback = Feedback(
            notice=_(
                "There have been too many tries from this network. "
                "Wait ten minutes, then try again."
            )
        )
    else:
        hiding, feedback = apply_press(saves, hiding, press, Hunter.of(request))
    if hiding.made:
        return go_to(request, reverse("challenge", args=[hiding.made]))
    if request.htmx:
        return _render(request, saves, hiding, feedback)
    return redirect_with_feedback(request.path, hiding.controls.revision, feedback, form.fold)


def _render(
    request: HtmxRequest, saves: HidingSaves, hiding: Hiding, feedback: Feedback
) -> HttpResponse:
    seating = Seating(
        presentation=hiding.presentation,
        other_name="",
        quick=saves.settings.quick,
        sound=saves.settings.sound,
        way_out=Link(_("Your challenges"), reverse("challenges")),
        log_url="",
    )
    view = hiding.view
    return render_screen(request, SCREENS[view.phase](view, hiding.controls, seating, feedback))
