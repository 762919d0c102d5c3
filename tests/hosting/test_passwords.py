"""A password is stored as a hash, and nothing else that was sent with it is stored at all."""

import logging
from copy import deepcopy

from axes.models import AccessAttempt
from django.contrib.auth import get_user_model
from django.contrib.sessions.models import Session
from django.db import connection

from tests.online.people import sign_in
from tests.web.player import Player

# In small letters, so that it is found in a name's key too.
MARK = "kumquat"
FIRST, SECOND, THIRD, WRONG = (f"{MARK} number {number}" for number in range(4))


def stored():
    """Every row of every table, and what the sessions hold."""
    rows = []
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            rows += cursor.fetchall()
    return repr([rows, [session.get_decoded() for session in Session.objects.all()]])


def send(player, **fields):
    """Submit the page's form that has these fields."""
    form = player.page.first(f"form:has([name={next(iter(fields))}])")
    url, _form, filled = player.page.submission(form.css_first("[type=submit], button"))
    return player.client.post(url, filled | fields)


def test_a_marked_password_through_every_form_is_in_no_table_and_no_log(db, caplog):
    caplog.set_level(logging.DEBUG)
    player = Player()

    def attempt(url, status, **fields):
        player.open(f"{url}?from={MARK}")
        assert send(player, **fields).status_code == status
        assert MARK not in stored()

    # The answer to Create account is lost, and the form is sent again with another password.
    player.open("/account/sign-up/")
    cookies = deepcopy(player.client.cookies)
    for password, status in ((FIRST, 302), (WRONG, 200)):
        player.client.cookies = deepcopy(cookies)
        response = send(player, username="Ada", password1=password, password2=password)
        assert response.status_code == status
    assert AccessAttempt.objects.count() == 1
    assert MARK not in stored()
    attempt("/account/sign-up/", 200, username="Ben", password1=FIRST, password2=WRONG)

    get_user_model().objects.update(is_staff=True, is_superuser=True)
    for url in ("/admin/login/", "/account/sign-in/"):
        player = Player()
        attempt(url, 200, username="Ada", password=WRONG)
        attempt(url, 200, username=FIRST, password="Ada")
        attempt(url, 302, username="Ada", password=FIRST)

    for url, old, new in (
        ("/account/password/", FIRST, SECOND),
        ("/admin/password_change/", SECOND, THIRD),
    ):
        attempt(url, 200, old_password=WRONG, new_password1=new, new_password2=new)
        attempt(url, 302, old_password=old, new_password1=new, new_password2=new)

    players = f"/admin/{get_user_model()._meta.label_lower.replace('.', '/')}"
    reset = f"{players}/{get_user_model().objects.get().pk}/password/"
    for again, status in ((WRONG, 200), (FIRST, 302)):
        attempt(f"{players}/add/", status, username="Cy", password1=FIRST, password2=again)
        attempt(reset, status, password1=FIRST, password2=again)

    attempt("/account/delete/", 200, password=WRONG)
    attempt("/account/delete/", 302, password=FIRST)
    assert MARK not in caplog.text


def test_a_wrong_password_keeps_nothing_of_its_request(db):
    player = Player()
    player.client.defaults |= {"HTTP_USER_AGENT": MARK, "HTTP_ACCEPT": f"text/html,{MARK}/*"}
    sign_in(player, "Ada", WRONG)
    [kept] = AccessAttempt.objects.values()
    filled = {field for field, value in kept.items() if value}
    assert filled == {"id", "username", "ip_address", "failures_since_start", "attempt_time"}
