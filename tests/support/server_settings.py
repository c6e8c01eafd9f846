"""The real settings, with seeded deals and patient deadlines."""

import os

from yaniv_api.settings import *  # noqa: F403
from yaniv_api.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.support"]
SENDER_HURRY = 1
REAL_DEADLINES = os.environ.get("YANIV_TEST_REAL_DEADLINES", "").split()
