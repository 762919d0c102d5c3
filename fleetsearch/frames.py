"""What another site's frame gets, such as a learning platform's: a way out into a tab."""

from typing import cast

from csp.decorators import csp_replace
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.http import GetResponse, no_store

_FRAMES = {"iframe", "frame", "embed", "object"}


def lead_out_of_frames(get_response: GetResponse) -> GetResponse:
    """Every other page refuses to be framed, and a game would have no cookies there."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.headers.get("Sec-Fetch-Dest") in _FRAMES:
            return cast(HttpResponse, _way_out(request))
        return get_response(request)

    return middleware


@no_store
@csp_replace({"frame-ancestors": None})
def _way_out(request: HttpRequest) -> HttpResponse:
    return render(request, "framed.html", {"link": request.build_absolute_uri()})
