"""The real settings, with a way to break the server from outside."""

from yaniv_api.settings import *  # noqa: F403
from yaniv_api.settings import MIDDLEWARE

MIDDLEWARE = ["tests.faults.sabotage.middleware", *MIDDLEWARE]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
