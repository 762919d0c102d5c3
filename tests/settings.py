"""The real settings, with a data folder that is thrown away afterwards."""

import os
from tempfile import TemporaryDirectory

_data_dir = TemporaryDirectory(prefix="fleetsearch-tests-")
os.environ["FLEETSEARCH_DATA_DIR"] = _data_dir.name

from fleetsearch.settings import *  # noqa: E402, F403
