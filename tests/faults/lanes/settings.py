"""The real settings, with a way to hold a request at work for as long as a test likes."""

from yaniv_api.settings import *  # noqa: F403
from yaniv_api.settings import MIDDLEWARE

MIDDLEWARE = [*MIDDLEWARE, "tests.faults.lanes.holding.middleware"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
