"""One view answers htmx with a fragment and a plain browser with a page."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.cache import patch_cache_control, patch_vary_headers

from games.http import HtmxRequest
from games.review.pages.waiting import Waiting


def respond(
    request: HtmxRequest, page: str, fragment: str, waiting: Waiting | None, /, **context: Any
) -> HttpResponse:
    """`waiting` is what a browser without scripts should reload for."""
    template = f"review/{fragment if request.htmx else page}.html"
    response = render(request, template, {"reload": waiting, **context})
    # htmx would not show the answer if it came as an error.
    if waiting and waiting.is_over_limit and not request.htmx:
        response.status_code = 429
        response["Retry-After"] = waiting.whole_seconds
    patch_vary_headers(response, ["HX-Request"])
    patch_cache_control(response, private=True, no_cache=True)
    return response
