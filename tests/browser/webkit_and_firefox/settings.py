"""A test server's settings, with pages that note their script errors."""

from tests.support.server_settings import *  # noqa: F403
from tests.support.server_settings import MIDDLEWARE

MIDDLEWARE = [*MIDDLEWARE, "tests.browser.webkit_and_firefox.errors.note_errors"]
