"""Answering the commonest request of all, a poll that finds no news."""

import re
from http import HTTPStatus

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

from games.http import GetResponse
from games.online.models import Match
from games.play.clock import current_datetime

_POLL = re.compile(r"/match/([\w-]+)/poll/", re.ASCII)


def answer_quiet_polls(get_response: GetResponse) -> GetResponse:
    """204, for one small query. It needs none of the middleware below, which costs as much."""
    if not settings.ONLINE:
        raise MiddlewareNotUsed

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method == "GET" and (poll := _POLL.fullmatch(request.path_info)):
            mark = Match.objects.mark_of(poll[1], current_datetime())
            if mark and mark == request.GET.get("seen"):
                headers = {"Cache-Control": "no-store"}
                return HttpResponse(status=HTTPStatus.NO_CONTENT, headers=headers)
        return get_response(request)

    return middleware
