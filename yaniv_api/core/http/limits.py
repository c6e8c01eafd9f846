"""Rate limits. Those by address are roomy, since a whole hostel shares one."""

import hashlib
import ipaddress
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from yaniv_api.core.db.expiry import unexpired
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.models import RateWindow

# Every limit of every app, in the order in which they were declared.
ALL_LIMITS: list["Limit"] = []


@dataclass(frozen=True)
class Limit:
    name: str
    allowed: int
    window: timedelta = timedelta(minutes=15)

    def __post_init__(self) -> None:
        ALL_LIMITS.append(self)

    def spend(self, who: object, amount: int = 1) -> None:
        """Count an attempt, or refuse it. Call it outside a transaction, which would undo it."""
        if not settings.RATE_LIMITS:
            return
        now, key = timezone.now(), self._key(who)
        windows = RateWindow.objects.filter(key=key)
        windows.exclude(unexpired(self.window, now)).delete()
        window, _new = windows.get_or_create(key=key, defaults={"expires_at": now + self.window})
        if not windows.filter(used__lte=self.allowed - amount).update(used=F("used") + amount):
            seconds = math.ceil((window.expires_at - now).total_seconds())
            detail = _("Too many attempts. Try again in %(minutes)s min.")
            minutes = math.ceil(seconds / 60)
            raise Problem(Code.RATE_LIMITED, detail % {"minutes": minutes}, retry_after=seconds)

    @contextmanager
    def on_failure(self, who: object) -> Iterator[None]:
        """Count only attempts that raise. Paying first stops a burst from slipping past."""
        self.spend(who)
        yield
        self.refund(who)

    def refund(self, who: object) -> None:
        if settings.RATE_LIMITS:
            RateWindow.objects.filter(key=self._key(who), used__gt=0).update(used=F("used") - 1)

    def _key(self, who: object) -> str:
        return hashlib.sha256(f"{self.name}:{who}".encode()).hexdigest()


NEW_USERS_BY_ADDRESS = Limit("new users", 300)
PASSWORDS_BY_ADDRESS = Limit("passwords by address", 300)
PASSWORDS_BY_USERNAME = Limit("passwords by username", 100)
PASSWORDS_BY_USERNAME_AND_ADDRESS = Limit("passwords by username and address", 10)
CODES_BY_ADDRESS = Limit("codes by address", 300)
CODES_BY_USER = Limit("codes by user", 20)


def client_address(request: HttpRequest) -> str:
    """The peer as the server reports it: only that layer decides which proxies to believe."""
    return network_of(request.META.get("REMOTE_ADDR", ""))


@lru_cache(maxsize=1024)
def network_of(peer: str) -> str:
    try:
        address = ipaddress.IPv6Address(peer)
    except ValueError:
        return peer
    # One IPv6 customer has a whole /64 to choose from.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
