"""The real settings, with pages that note their script errors."""

from yaniv_api.settings import *  # noqa: F403
from yaniv_api.settings import MIDDLEWARE

MIDDLEWARE = [*MIDDLEWARE, "tests.browser.webkit_and_firefox.errors.note_errors"]
