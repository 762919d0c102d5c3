"""Joining a match, a tournament or a class by its code."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.home.forms import CodeForm
from games.http import HtmxRequest, no_store
from games.people import limits
from games.people.codes import find_by_code


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def enter_code(request: HtmxRequest) -> HttpResponse:
    form = CodeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        if limits.WRONG_CODES.is_spent(request):
            return limits.too_many(request)
        if found := find_by_code(form.cleaned_data["code"]):
            return redirect(found.invitation_url)
        limits.WRONG_CODES.spend(request)
        problem = _(
            "No open match, tournament or class has that code. Check it; a match may also be full."
        )
        form.add_error("code", problem)
    return render(request, "home/code.html", {"form": form})
