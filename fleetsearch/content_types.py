"""Refusing a Content-Type that Django would be slow to read, before any middleware could."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

# A browser's longest is about 100 characters. Reading one takes time with the square of its length.
_LONGEST = 256
# Django decodes the address and the form by any codec that is named, even a quadratic one.
_OTHER_CHARSET = re.compile(r'charset(?!="?utf-?8"?\s*(;|$))', re.IGNORECASE)


def refuse_odd_content_types(application: WSGIApplication) -> WSGIApplication:
    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        content_type = environ.get("CONTENT_TYPE", "")
        if len(content_type) <= _LONGEST and not _OTHER_CHARSET.search(content_type):
            return application(environ, start_response)
        start_response("415 Unsupported Media Type", [("Content-Type", "text/plain")])
        # The server closes what it is given, as it does one of Django's responses.
        return (line for line in [b"Send a short Content-Type, and text in UTF-8.\n"])

    return guarded
