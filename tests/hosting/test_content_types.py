from wsgiref.util import setup_testing_defaults

import pytest

from fleetsearch.wsgi import application


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    ("content_type", "status"),
    [
        ("", "200"),
        ('text/plain; charset="UTF-8"', "200"),
        ("text/plain; charset=utf-8; charset=punycode", "415"),
        ("text/plain; charset*=''rot13", "415"),
        pytest.param('text/plain; a="' + ";" * 60_000, "415", id="long"),
    ],
)
def test_only_a_content_type_that_is_quick_to_read_is_taken(content_type, status):
    environ = {"PATH_INFO": "/how-to-play/", "QUERY_STRING": "9", "CONTENT_TYPE": content_type}
    setup_testing_defaults(environ)
    statuses = []
    application(environ, lambda line, _headers: statuses.append(line[:3])).close()
    assert statuses == [status]
