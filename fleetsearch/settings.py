"""Settings. What a host may change comes from the environment; docs/reference.md lists it."""

from pathlib import Path

import environ
from platformdirs import user_data_path

from fleetsearch.data_dir import load_secret_key

env = environ.Env()

DATA_DIR = Path(env.str("FLEETSEARCH_DATA_DIR", "") or user_data_path("fleetsearch", False))
DATA_DIR = DATA_DIR.expanduser().absolute()
SECRET_KEY = load_secret_key(DATA_DIR)
INSTALLED_APPS = ["fleetsearch", "games"]
