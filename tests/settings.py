import atexit
import os
import shutil
import tempfile

os.environ["YANIV_DATA_DIR"] = tempfile.mkdtemp(prefix="yaniv-tests-")
atexit.register(shutil.rmtree, os.environ["YANIV_DATA_DIR"], ignore_errors=True)

from yaniv_api.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise every new handler scans all the static files.
WHITENOISE_AUTOREFRESH = True
