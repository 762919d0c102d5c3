"""The odds lab. It stores nothing: the position is in the address."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from games.http import HtmxRequest, client_address, shareable_url
from games.review.lab.page import LabPage
from games.review.views.responses import respond


@require_safe
def lab(request: HtmxRequest) -> HttpResponse:
    page = LabPage(request.GET, client_address(request))
    link = shareable_url(request, page.url) if page.grid else ""
    return respond(request, "lab", "position", page.waiting, page=page, link=link)
