from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import is_valid_path, reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from games.guide.diagrams import diagrams
from games.play.captains import CAPTAIN_NAMES, GREETINGS
from games.play.wording import LEVEL_NAMES, SHIP_NAMES


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    """A game's link names its page in `game`. Others go back to the home page as they left it."""
    game = request.GET.get("game", "")
    is_own_path = game.startswith("/") and url_has_allowed_host_and_scheme(game, None)
    context = {
        "diagrams": diagrams(),
        "ships": SHIP_NAMES,
        "captains": [
            (level, name, CAPTAIN_NAMES[level], GREETINGS[level])
            for level, name in LEVEL_NAMES.items()
        ],
        "game_url": game if is_own_path and is_valid_path(game) else "",
        "home_url": _home_as_it_was(request),
    }
    return render(request, "guide/page.html", context)


def _home_as_it_was(request: HttpRequest) -> str:
    """Link home with the parameters of a lesson link, since opening one does not save them."""
    home = reverse("home")
    origin, _, query = request.headers.get("Referer", "").partition("?")
    return f"{home}?{query}" if query and origin.endswith(f"//{request.get_host()}{home}") else home
