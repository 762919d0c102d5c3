"""Settings. What a host may change comes from the environment; docs/reference.md lists it."""

from pathlib import Path

import environ
from csp.constants import NONE, SELF
from platformdirs import user_data_path

from fleetsearch.data_dir import prepare_data_dir

env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = (
    Path(env.str("FLEETSEARCH_DATA_DIR", "") or user_data_path("fleetsearch", appauthor=False))
    .expanduser()
    .absolute()
)

SECRET_KEY = prepare_data_dir(DATA_DIR)
# Off unless asked for: Django's debug page would print both fleets.
DEBUG = env.bool("FLEETSEARCH_DEBUG", False)
# A classroom reaches the server under names that it cannot know, and nothing trusts the name.
ALLOWED_HOSTS = ["*"]

INSTALLED_APPS = [
    "fleetsearch",
    "games",
    "games.review",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]
ROOT_URLCONF = "fleetsearch.urls"
WSGI_APPLICATION = "fleetsearch.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": DATA_DIR / "fleetsearch.sqlite3",
        "CONN_MAX_AGE": 600,
        "OPTIONS": {
            # Readers never wait, and writers queue instead of failing.
            "init_command": "PRAGMA journal_mode=WAL",
            "transaction_mode": "IMMEDIATE",
            "timeout": 10,
        },
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

SESSION_ENGINE = "games.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
# The default storage can fall back on the session, which reading a page must not write.
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_FAILURE_VIEW = "fleetsearch.views.csrf_failure"
# Room for a pasted game file, percent-encoded.
DATA_UPLOAD_MAX_MEMORY_SIZE = 250_000

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
# Browsers reject this header, with a console error, at a plain-http address.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None

LANGUAGE_CODE = "en"
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "fleetsearch.static_files.VersionedStorage"}}
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    # With DEBUG off, Django would otherwise report errors by email only.
    "loggers": {"django": {"handlers": ["console"], "level": "ERROR"}},
}
