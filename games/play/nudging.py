"""Nudge, with which a player who waits sends the other a line, as the site sends none."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from games.http import HtmxRequest, go_to, shareable_url
from games.play.screens.base import Nudge


def nudge_for(request: HtmxRequest, game_url: str) -> Nudge:
    line = _("It is your turn in our match: %(link)s") % {"link": shareable_url(request, game_url)}
    return Nudge(line, f"{game_url}nudge/")


def nudge_page(request: HtmxRequest, game_url: str) -> HttpResponse:
    if request.method == "POST":
        return go_to(request, request.path)
    context = {"game_url": game_url, "line": nudge_for(request, game_url).line}
    return render(request, "play/nudge.html", context)
