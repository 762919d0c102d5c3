"""The odds lab. It stores nothing: the position is in the address."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from games.http import HtmxRequest
from games.review.lab.page import LabPage
from games.review.throttle import address_of
from games.review.views.responses import respond


@require_safe
def lab(request: HtmxRequest) -> HttpResponse:
    page = LabPage(request.GET, address_of(request))
    return respond(request, "lab", "position", page.waiting, page=page)
