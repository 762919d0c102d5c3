"""The header by which a page's scripts tell this server's answers from a Wi-Fi login page."""

from django.http import HttpRequest, HttpResponse

from games.http import GetResponse


def mark_own_answers(get_response: GetResponse) -> GetResponse:
    """Add the header that static/js/answers.js looks for. Without it, a request is sent again."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Fleet-Search"] = "1"
        return response

    return middleware
