"""What the maker of a challenge sees and may do. To anyone else, none of it exists."""

from django.contrib import messages
from django.db.models import Count, Min, Q
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.analysis.asking import asker_of, work_on
from games.engine.fleet import placed_ships
from games.engine.rules import HIDER
from games.http import HtmxRequest, go_to, no_store, shareable_url
from games.hunt import challenges
from games.hunt.description import SeaDescription
from games.hunt.forms import EntryForm, MakerForm
from games.hunt.models import CHALLENGE_LIFETIME, Challenge
from games.hunt.par import par_tasks
from games.people.models import name_columns
from games.people.owners import Owner
from games.play.controls import Sea
from games.play.grids import Grid
from games.review.pages.waiting import Waiting

REFRESH_MILLISECONDS = 10_000
LIMITS = {
    "days": CHALLENGE_LIFETIME.days,
    "challenges": challenges.MOST_FOR_A_MAKER,
    "entries": challenges.MOST_ENTRIES,
}


def page(request: HtmxRequest, challenge: Challenge, form: MakerForm | None = None) -> HttpResponse:
    grid = Grid(Sea.FLEET, challenge.presentation.axes)
    grid.draw_ships(placed_ships(challenge.game.fleet_of(HIDER)))
    context = {
        **_results(request, challenge),
        "link": shareable_url(request, challenge.get_absolute_url()),
        "description": SeaDescription(challenge.rules),
        "grid": grid,
        "form": form or MakerForm(initial={"nickname": challenge.name}),
        "expires_at": challenge.expires_at,
        "limits": LIMITS,
    }
    return render(request, "hunt/maker.html", context)


@require_safe
@no_store
def entries(request: HtmxRequest, key: str) -> HttpResponse:
    challenge = challenges.made_by(Owner.of(request)).filter(key=key).first()
    if not (challenge and request.htmx):
        return go_to(request, reverse("challenge", args=[key]))
    return render(request, "hunt/entries.html", _results(request, challenge))


@require_POST
@no_store
def rename(request: HtmxRequest, key: str) -> HttpResponse:
    challenge, form = _own(request, key), MakerForm(request.POST, account=request.user.pk)
    if not form.is_valid():
        return page(request, challenge, form)
    account_name = challenge.player.username if challenge.player else ""
    challenge.change(**name_columns(form.cleaned_data["nickname"], account_name))
    messages.success(request, _("The nickname is saved."))
    return redirect(challenge)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def remove_entry(request: HtmxRequest, key: str) -> HttpResponse:
    """Ask first, as a score cannot be brought back."""
    challenge, form = _own(request, key), EntryForm(request.POST or request.GET)
    listed = challenge.hunts.filter(is_listed=True)
    hunts = listed.filter(pk=form.cleaned_data["entry"]) if form.is_valid() else listed.none()
    if not (hunt := hunts.first()):
        return redirect(challenge)
    if request.method != "POST":
        context = {"key": key, "number": hunt.pk, "name": hunt.name or _("No nickname")}
        return render(request, "hunt/remove_entry.html", context)
    challenges.strike_out(hunts)
    messages.success(request, _("The entry is removed."))
    return redirect(challenge)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def remove(request: HtmxRequest, key: str) -> HttpResponse:
    if request.method != "POST":
        return render(request, "hunt/remove.html", {"key": _own(request, key).key})
    # The second half of a double tap finds nothing left, which is no error.
    if challenges.made_by(Owner.of(request)).filter(key=key).delete()[0]:
        messages.success(request, _("The challenge is removed."))
    return redirect("challenges")


@require_safe
@no_store
def listing(request: HtmxRequest) -> HttpResponse:
    finished = Q(hunts__is_listed=True, hunts__is_finished=True)
    made = challenges.made_by(Owner.of(request)).annotate(
        results=Count("hunts", filter=finished), best=Min("hunts__searches", filter=finished)
    )
    rows = [(c.key, c.created_at, SeaDescription(c.rules), c.results, c.best) for c in made]
    return render(request, "hunt/challenges.html", {"rows": rows, "limits": LIMITS})


def _own(request: HtmxRequest, key: str) -> Challenge:
    return get_object_or_404(challenges.made_by(Owner.of(request)), key=key)


def _results(request: HtmxRequest, challenge: Challenge) -> dict[str, object]:
    with par_tasks(challenge) as tasks:
        busy = work_on(tasks, asker_of(request))
    challenges.note_seen(challenge)
    waiting = Waiting(reverse("challenge-entries", args=[challenge.key]), busy)
    return {
        "key": challenge.key,
        "par": challenge.par,
        "waiting": waiting,
        "after": waiting.milliseconds if challenge.par is None else REFRESH_MILLISECONDS,
        "entries": challenges.entries_of(challenge),
    }
