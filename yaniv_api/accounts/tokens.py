"""Making and revoking the secrets that stand for a user."""

import hashlib
import secrets
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _
from rest_framework.exceptions import AuthenticationFailed

from yaniv_api.accounts.models import DeviceLink, Token, User
from yaniv_api.core.codes import new_code
from yaniv_api.core.db import locks
from yaniv_api.core.db.expiry import unexpired
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.live.notifications import announce_sweep

LINK_LIFETIME = timedelta(minutes=10)
LINK_CODE_LENGTH = 12
MAX_NAMED_TOKENS = 1000
MAX_DEVICES = 1000


def digest(secret: str) -> str:
    """A quick hash is enough: unlike a password, these secrets are random."""
    return hashlib.sha256(secret.encode()).hexdigest()


def invalid_token() -> AuthenticationFailed:
    return AuthenticationFailed(_("This token is not valid. Sign in again."))


def issue_token(user: User, name: str = "", scopes: list[str] | None = None) -> tuple[Token, str]:
    """With a name it is for a program, and with none it signs a device in."""
    if settings.RATE_LIMITS:
        _make_room(user, named=bool(name))
    secret = "yaniv_" + secrets.token_urlsafe(32)
    return Token.objects.create(user=user, name=name, scopes=scopes, digest=digest(secret)), secret


def revoke(tokens: QuerySet[Token]) -> bool:
    deleted, _by_model = tokens.delete()
    if deleted:
        announce_sweep()
    return bool(deleted)


def require_unrevoked(token: Token) -> None:
    """Under its user's lock, for a write that would give a way back in to whoever was shut out."""
    if not Token.objects.filter(pk=token.pk).exists():
        raise invalid_token()


def create_link(token: Token) -> tuple[str, datetime]:
    code, expires_at = new_code(LINK_CODE_LENGTH), timezone.now() + LINK_LIFETIME
    values = {"digest": digest(code), "expires_at": expires_at}
    require_unrevoked(token)
    DeviceLink.objects.update_or_create(token=token, defaults=values)
    return code, expires_at


def redeem_link(code: str) -> tuple[User, str]:
    links = DeviceLink.objects.filter(unexpired(LINK_LIFETIME, timezone.now()), digest=digest(code))
    link = links.filter(token__user__is_active=True).select_related("token__user").first()
    # Of two devices with one code, only the one that deletes it gets in.
    if not link or not locks.users(keep=[link.token.user_id]) or not links.delete()[0]:
        raise Problem(Code.UNKNOWN_CODE, _("This link is mistyped, already used, or too old."))
    return link.token.user, issue_token(link.token.user)[1]


def _make_room(user: User, named: bool) -> None:
    """Signing in is never refused, or an owner with no device left could revoke nothing."""
    if not named:
        devices = user.tokens.filter(name="").order_by("-created_at")
        if oldest := list(devices.values_list("pk", flat=True)[MAX_DEVICES - 1 :]):
            revoke(user.tokens.filter(pk__in=oldest))
        return
    if user.tokens.exclude(name="").count() >= MAX_NAMED_TOKENS:
        detail = _("You have %(most)s named tokens. Revoke one first.")
        raise Problem(Code.LIMIT_REACHED, detail % {"most": MAX_NAMED_TOKENS})
