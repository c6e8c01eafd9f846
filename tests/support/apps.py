"""Only the tests' settings install this app, and no package or image of the product has it."""

import os

from django.apps import AppConfig
from django.conf import settings

from tests.support import deals, resolver
from tests.support.patience import lengthen_deadlines


class WithoutLuck(AppConfig):
    name = "tests.support"

    def ready(self):
        from games.notifications import addresses, attempts
        from games.services import playing

        if deals.LOG_VARIABLE in os.environ:
            playing.shuffler_for = deals.shuffler_for
        resolver.real, addresses.resolve = addresses.resolve, resolver.resolve
        for wait in ("ATTEMPT_SECONDS", "LEASE", "FIRST_WAIT"):
            setattr(attempts, wait, getattr(attempts, wait) / settings.SENDER_HURRY)
        lengthen_deadlines(but=settings.REAL_DEADLINES)
