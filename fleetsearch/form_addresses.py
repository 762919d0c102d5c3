"""Opening the URL that a form was sent to, as a reload, a bookmark or the language switch does."""

from http import HTTPStatus
from pathlib import PurePosixPath

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import is_valid_path, reverse
from django.utils.encoding import escape_uri_path

from games.http import GetResponse


def lead_back_to_the_form(get_response: GetResponse) -> GetResponse:
    """A URL that takes only a POST lies just under its form's page, so a GET is sent there."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method != "GET" or response.status_code != HTTPStatus.METHOD_NOT_ALLOWED:
            return response
        above = (f"{parent}/" for parent in PurePosixPath(request.path).parents)
        return redirect(escape_uri_path(next(filter(is_valid_path, above), reverse("home"))))

    return middleware
