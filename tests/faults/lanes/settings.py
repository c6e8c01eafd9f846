"""A test server's settings, with a way to hold a request at work for as long as a test likes."""

from tests.support.server_settings import *  # noqa: F403
from tests.support.server_settings import MIDDLEWARE

MIDDLEWARE = [*MIDDLEWARE, "tests.faults.lanes.holding.middleware"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
