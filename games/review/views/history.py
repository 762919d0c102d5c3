"""The reader's finished games, and opening one from a file."""

from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_http_methods, require_safe

from games.analysis.asking import asker_of
from games.engine.axes import axes_for
from games.engine.game_file import MOST_BYTES, Fault, GameFile, GameFileError, write_game
from games.http import HtmxRequest, declared_length
from games.people.limits import UPLOADS
from games.people.owners import Owner
from games.play.presentation import Presentation
from games.review import history
from games.review.analysis import SideAnalysis, analyse
from games.review.file_wording import explain_file
from games.review.forms import OpenForm
from games.review.pages.history import HistoryPage
from games.review.views.responses import respond

# The largest file and the largest paste at once, with the form around them.
_MOST_BODY_BYTES = 2 * MOST_BYTES + 4_000


@require_safe
def recent_games(request: HtmxRequest) -> HttpResponse:
    page = HistoryPage(history.games_of(Owner.of(request), request.GET.get("page")))
    return respond(request, "history", "games", None, page=page, form=OpenForm())


@require_safe
def accuracy(request: HtmxRequest) -> HttpResponse:
    """Show the history again, after grading a little more of it."""
    games = history.games_of(Owner.of(request), request.GET.get("page"))
    sides = [SideAnalysis(game, seat) for game in games for seat in game.own_seats]
    page = HistoryPage(games, analyse(sides, asker_of(request)))
    return respond(request, "history", "games", page.waiting, page=page, form=OpenForm())


# The CSRF check reads the whole body, so it comes after the check of the body's size.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def open_file(request: HtmxRequest) -> HttpResponse:
    if declared_length(request) > _MOST_BODY_BYTES:
        problem = explain_file(GameFileError(Fault.TOO_LARGE))
        context = {"form": OpenForm(), "problem": problem}
        return render(request, "review/open.html", context, status=413)
    return _open_file(request)


@csrf_protect
def _open_file(request: HtmxRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "review/open.html", {"form": OpenForm()})
    if not UPLOADS.allows(request):
        problem = _("Too many files were opened from here. Try again in a minute.")
        context = {"form": OpenForm(initial=request.POST.dict()), "problem": problem}
        return render(request, "review/open.html", context, status=429)
    form = OpenForm(request.POST, request.FILES)
    if not form.is_valid():
        return render(request, "review/open.html", {"form": form})
    key = _keep(form.cleaned_data["game_file"])
    return HttpResponseRedirect(reverse("review", args=[key]), status=303)


def _keep(file: GameFile) -> str:
    # A class that opens one file on one day shares one review, and so its analysis.
    contents = f"{timezone.localdate()} {write_game(file)} {file.disagreements}"
    key = salted_hmac("upload", contents, algorithm="sha256").hexdigest()[:32]
    history.keep(
        key,
        file.game,
        Presentation(file.axes or axes_for(file.game.rules.size)),
        readers={},
        opponent=file.opponent,
        typed_names=file.names,
        hints=file.hints,
        is_upload=True,
        disagreements=list(file.disagreements),
    )
    return key
