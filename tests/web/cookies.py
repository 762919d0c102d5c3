"""The names of the cookies, for the site that runs in the tests' own process."""

from django.conf import settings

SESSION_COOKIE = settings.SESSION_COOKIE_NAME
CSRF_COOKIE = settings.CSRF_COOKIE_NAME
LANGUAGE_COOKIE = settings.LANGUAGE_COOKIE_NAME
FEEDBACK_COOKIE = f"{settings.COOKIE_PREFIX}feedback"
