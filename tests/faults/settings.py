"""A test server's settings, with a way to break the server from outside."""

from tests.support.server_settings import *  # noqa: F403
from tests.support.server_settings import MIDDLEWARE

MIDDLEWARE = ["tests.faults.sabotage.middleware", *MIDDLEWARE]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
