"""The form that opens a tournament."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_POST

from games.http import HtmxRequest, no_store
from games.people import limits
from games.play.presses import RefusalError
from games.setup.rules_form import Values, as_parameters, problems_of, rule_values
from games.setup.saves import Saves
from games.setup.settings import Settings
from games.tournament import tournaments
from games.tournament.forms import PlanForm, plan_values
from games.tournament.listings import TournamentSummary, claim_for_a_tournament
from games.tournament.models import MOST_PLAYERS


def organise(request: HtmxRequest, settings: Settings) -> HttpResponse:
    """The home page's button brings along the rules and the clock that its form showed."""
    chosen = rule_values(settings.setup.rules) | {"clock": settings.pace.value}
    return redirect(reverse("tournaments", query=as_parameters(chosen)))


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def plan(request: HtmxRequest) -> HttpResponse:
    """A POST only fills in the details of a preset."""
    is_post = request.method == "POST"
    form = PlanForm(request.POST) if is_post else PlanForm.from_query(request.GET)
    return _page(request, form, _read(request, form)[0])


@require_POST
@no_store
def create(request: HtmxRequest) -> HttpResponse:
    form = PlanForm(request.POST)
    values, chosen = _read(request, form)
    if chosen is None:
        return _page(request, form, values)
    if not limits.NEW_TOURNAMENTS.allows(request):
        return limits.too_many(request)
    try:
        organiser = claim_for_a_tournament(request)
        return redirect(tournaments.open_tournament(organiser, chosen, timezone.now()))
    except RefusalError as error:
        return _page(request, form, values, refusal=str(error))


def _read(request: HtmxRequest, form: PlanForm) -> tuple[Values, tournaments.Plan | None]:
    values = form.merged_into(plan_values(Saves(request.session).settings))
    return values, form.plan_from(values)


def _page(request: HtmxRequest, form: PlanForm, values: Values, refusal: str = "") -> HttpResponse:
    context = {
        "form": PlanForm.showing(values, form.errors),
        "problems": problems_of(form),
        "refusal": refusal,
        "own": [] if request.htmx else TournamentSummary(request).all,
        "most_players": MOST_PLAYERS,
    }
    return render(request, "tournament/plan.html", context)
