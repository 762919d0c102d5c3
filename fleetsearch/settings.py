"""Settings. What a host may change comes from the environment; docs/hosting.md lists it."""

from datetime import timedelta
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.http.request import split_domain_port
from platformdirs import user_data_path

from fleetsearch import data_dir, environment, sqlite

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS_DIR = PACKAGE_DIR if (PACKAGE_DIR / "templates").is_dir() else PACKAGE_DIR.parent
DATA_DIR = (
    Path(environment.text("FLEETSEARCH_DATA_DIR") or user_data_path("fleetsearch", appauthor=False))
    .expanduser()
    .absolute()
)
data_dir.prepare(DATA_DIR)

SECRET_KEY = environment.secret("FLEETSEARCH_SECRET_KEY") or data_dir.secret_key(DATA_DIR)
# Off unless asked for: Django's debug page would print both fleets.
DEBUG = environment.switch("FLEETSEARCH_DEBUG", default=False)
PUBLIC_URL = environment.origin("FLEETSEARCH_PUBLIC_URL")
_has_tls = PUBLIC_URL.startswith("https:")
# The peers whose X-Forwarded-For is believed, beside this computer.
PROXIES = environment.networks("FLEETSEARCH_PROXIES")
_online = environment.switch_or("friends", "FLEETSEARCH_ONLINE", default=True)
ONLINE = bool(_online)
# Whether people who were sent no link or code can meet: queues, accounts and public lists.
# Unless the host has chosen, `fleetsearch serve` turns it off on a network without TLS.
STRANGERS = _online is True
# Whether the admin opens on other computers than the server's.
REMOTE_ADMIN = environment.switch("FLEETSEARCH_REMOTE_ADMIN", default=_has_tls)
# Whether visitors may make their own accounts. The host can always make them in the admin.
SIGN_UP = environment.switch("FLEETSEARCH_SIGN_UP", default=True)
SITE_NAME = environment.line("FLEETSEARCH_SITE_NAME", most=40) or "Fleet Search"
CONTACT = environment.line("FLEETSEARCH_CONTACT", most=200)
LEGAL_URL = environment.link("FLEETSEARCH_LEGAL_URL")
# `fleetsearch serve` sets it when it listens on a network.
LAN_URL = ""
# `fleetsearch serve` sets it too. Under any other server nobody listens for announcements.
HOLDS_POLLS = False
# How long a request waits for the analysis queue, before its page is left to ask again.
ANALYSIS_WAIT_SECONDS = 0.4

INSTALLED_APPS = [
    "fleetsearch",
    "games",
    "games.people",
    "games.rounds",
    "games.hunt",
    "games.classroom",
    "games.tournament",
    "games.online",
    "games.review",
    "fleetsearch.admin_site.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "fleetsearch.middleware.refuse_large_bodies",
    "fleetsearch.middleware.keep_the_admin_local",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "fleetsearch.own_answers.mark_own_answers",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "fleetsearch.middleware.carry_over_session",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "fleetsearch.frames.lead_out_of_frames",
    "django.middleware.common.CommonMiddleware",
    "fleetsearch.form_addresses.lead_back_to_the_form",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.people.middleware.limit_new_sessions",
    "games.news.announcing.note_the_page",
    "axes.middleware.AxesMiddleware",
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
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

_database = environment.postgresql("DATABASE_URL") or {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": data_dir.database_file(DATA_DIR),
    "OPTIONS": {
        # With a write-ahead log, readers never wait.
        "init_command": f"{sqlite.PRAGMAS};PRAGMA journal_mode=WAL",
        # Writers queue instead of failing.
        "transaction_mode": "IMMEDIATE",
        "timeout": environment.LOCK_WAIT_SECONDS,
    },
}
DATABASES = {"default": {"CONN_MAX_AGE": 600, **_database}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_in_memory = {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}
CACHES = {
    "default": _in_memory,
    # A school has several for each pupil, and the usual 300 would be gone before they were reused.
    "template_fragments": _in_memory | {"LOCATION": "fragments", "OPTIONS": {"MAX_ENTRIES": 3000}},
}

# Cookies ignore the port, so every site on this host sees them, and replaces those of its names.
COOKIE_PREFIX = f"fleet-{sha256(f'cookies {SECRET_KEY}'.encode()).hexdigest()[:8]}-"
SESSION_COOKIE_NAME = f"{COOKIE_PREFIX}session"
CSRF_COOKIE_NAME = f"{COOKIE_PREFIX}csrf"
LANGUAGE_COOKIE_NAME = f"{COOKIE_PREFIX}language"

SESSION_ENGINE = "games.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
# The default storage can fall back on the session, which reading a page must not write.
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_FAILURE_VIEW = "fleetsearch.views.csrf_failure"
# Files count too: fleetsearch.middleware holds every request's body to it.
DATA_UPLOAD_MAX_MEMORY_SIZE = 250_000

AUTH_USER_MODEL = "online.Player"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
# By name and address together: one pupil's typing must not lock out a class behind one address.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 10
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_HANDLER = "fleetsearch.wrong_passwords.CountingHandler"
AXES_USERNAME_CALLABLE = "fleetsearch.wrong_passwords.hashed_name"
AXES_CLIENT_IP_CALLABLE = "games.http.client_address"
AXES_LOCKOUT_CALLABLE = "games.online.guessing.locked_out"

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
LANGUAGES = [("en", "English"), ("es", "Español"), ("de", "Deutsch"), ("ja", "日本語")]
# Named here so that makemessages also has a place for the texts of templates/.
LOCALE_PATHS = [PACKAGE_DIR.parent / "games" / "locale"]
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = environment.time_zone("FLEETSEARCH_TIME_ZONE")

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / data_dir.STATIC_FOLDER
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "fleetsearch.static_files.VersionedStorage"}}
WHITENOISE_USE_FINDERS = True
WHITENOISE_KEEP_ONLY_HASHED_FILES = True
WHITENOISE_ALLOW_ALL_ORIGINS = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "line": {"()": "logging.Formatter" if DEBUG else "fleetsearch.logs.OneLineFormatter"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "line"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "fleetsearch": {"level": "INFO"},
        "django": {"handlers": [], "level": "WARNING"},
        # A mistyped address or password is no event, and axes would log what was typed.
        "django.request": {"level": "ERROR"},
        "axes": {"level": "ERROR"},
    },
}

# A classroom reaches the server under names that it cannot know, and nothing trusts the name.
ALLOWED_HOSTS = ["*"]
if PUBLIC_URL:
    _public_host = urlsplit(PUBLIC_URL).netloc
    # A proxy that does not pass the name on asks for this computer.
    ALLOWED_HOSTS = [split_domain_port(_public_host)[0], "localhost", "127.0.0.1", "[::1]"]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    MIDDLEWARE = [
        "fleetsearch.proxy.keep_to_the_public_name",
        "fleetsearch.proxy.notice_hidden_addresses",
        "fleetsearch.proxy.restore_origin",
        *(["fleetsearch.proxy.assume_https"] if _has_tls else []),
        *MIDDLEWARE,
    ]
if _has_tls:
    MIDDLEWARE += ["django.middleware.clickjacking.XFrameOptionsMiddleware"]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _public_host
    # HSTS must bind no other site of the host's: so no subdomains and no preloading, and none at
    # all on a port of its own, since browsers apply it to every port of a name.
    SECURE_HSTS_SECONDS = 0 if urlsplit(PUBLIC_URL).port else 365 * 24 * 60 * 60
    SILENCED_SYSTEM_CHECKS = ["security.W004", "security.W005", "security.W021"]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
MIDDLEWARE = ["fleetsearch.middleware.answer_health_checks", *MIDDLEWARE]
