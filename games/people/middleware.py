"""The limit on new sessions, which holds whichever form would begin one."""

from django.http import HttpRequest, HttpResponse

from games.http import GetResponse
from games.people.limits import NEW_SESSIONS, too_many


def limit_new_sessions(get_response: GetResponse) -> GetResponse:
    def middleware(request: HttpRequest) -> HttpResponse:
        # Only a POST writes a session. Reading it drops a key that the database does not know.
        if request.method != "POST" or request.session.keys():
            return get_response(request)
        if NEW_SESSIONS.is_spent(request):
            return too_many(request)
        response = get_response(request)
        if request.session.keys():
            NEW_SESSIONS.spend(request)
        return response

    return middleware
