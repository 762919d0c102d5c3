"""The real settings, with a data folder that is thrown away afterwards."""

import os
from tempfile import TemporaryDirectory

_data_dir = TemporaryDirectory(prefix="fleetsearch-tests-")
# How a developer hosts their own game has no bearing on the tests. DATABASE_URL has.
for _name in list(os.environ):
    if _name.startswith("FLEETSEARCH_") and _name != "FLEETSEARCH_CHROMIUM":
        del os.environ[_name]
os.environ["FLEETSEARCH_DATA_DIR"] = _data_dir.name

from fleetsearch.settings import *  # noqa: E402, F403

# Pages are whole at the first asking, however slow the machine.
ANALYSIS_WAIT_SECONDS = 60
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise each test client would list every static file as it starts.
WHITENOISE_AUTOREFRESH = True
