from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.guide.diagrams import diagrams


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    return render(request, "guide/page.html", {"diagrams": diagrams()})
