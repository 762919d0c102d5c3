"""Django in the benchmark's own process, on a real database file, with each request's CPU timed."""

import gzip
import os
from time import thread_time

import django
from django.core.management import call_command
from django.test import Client

from fleetsearch.static_files import collect


def set_up_django():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    call_command("migrate", verbosity=0)
    collect()


class TimedClient(Client):
    """`milliseconds` is the CPU that the middleware and the view spent on the request `sent`."""

    def __init__(self):
        super().__init__(enforce_csrf_checks=True, headers={"Accept-Encoding": "gzip"})
        self.milliseconds = self.sent = None
        self._get_response = self.handler.get_response
        self.handler.get_response = self._timed

    def request(self, **environ):
        # A browser drops a deleted cookie, where Django's client goes on sending it empty.
        for name in [name for name, cookie in self.cookies.items() if not cookie.value]:
            del self.cookies[name]
        return super().request(**environ)

    def _timed(self, request):
        self.sent, began = request, thread_time()
        response = self._get_response(request)
        self.milliseconds = 1000 * (thread_time() - began)
        if response.get("Content-Encoding") == "gzip":
            response.content = gzip.decompress(response.content)
        return response
