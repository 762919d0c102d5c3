"""The real settings, with a data folder that is thrown away afterwards."""

import os
from tempfile import TemporaryDirectory

_data_dir = TemporaryDirectory(prefix="fleetsearch-tests-")
os.environ["FLEETSEARCH_DATA_DIR"] = _data_dir.name
# How a developer hosts their own game has no bearing on the tests. DATABASE_URL has.
for _name in ("CONTACT", "DEBUG", "LEGAL_URL", "SITE_NAME", "ONLINE", "PUBLIC_URL", "SECRET_KEY"):
    os.environ.pop(f"FLEETSEARCH_{_name}", None)

from fleetsearch.settings import *  # noqa: E402, F403

# Pages are whole at the first asking, however slow the machine.
ANALYSIS_WAIT_SECONDS = 60
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each test client would list every static file as it starts.
WHITENOISE_AUTOREFRESH = True
