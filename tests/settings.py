"""For Django in the tests' own process."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

from tests.support import deals

_folder = Path(tempfile.mkdtemp(prefix="yaniv-tests-"))
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
(_folder / "deals").touch()
os.environ |= {"YANIV_DATA_DIR": str(_folder), deals.LOG_VARIABLE: str(_folder / "deals")}

from tests.support.server_settings import *  # noqa: E402, F403

# No request here takes a lane, and the docs are checked against their figures.
REAL_DEADLINES = ["lanes"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise every new handler scans all the static files.
WHITENOISE_AUTOREFRESH = True
