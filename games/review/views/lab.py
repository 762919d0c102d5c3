"""The odds lab. It stores nothing: the position is in the URL."""

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from games.analysis.asking import asker_of
from games.http import HtmxRequest, shareable_url
from games.review.lab.page import LabPage
from games.review.views.responses import respond


@require_safe
def lab(request: HtmxRequest) -> HttpResponse:
    page = LabPage(request.GET, asker_of(request))
    link = shareable_url(request, page.url) if page.grid else ""
    return respond(request, "lab", "position", page.waiting, page=page, link=link)
