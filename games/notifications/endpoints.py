"""Subscribing and unsubscribing. Each runs under its user's own lock."""

import base64
import secrets
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.notifications import outbox
from games.notifications.models import PUSH_EVENTS, Delivery, Endpoint, Type
from scoring.models import Kind
from yaniv_api.accounts.models import Token
from yaniv_api.accounts.scopes import require_scope
from yaniv_api.accounts.tokens import require_unrevoked
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.limits import Limit
from yaniv_api.core.http.routes import PLAY, READ

MAX_WEBHOOKS = 10
MAX_PUSH_SUBSCRIPTIONS = 20
NEW_BY_ADDRESS = Limit("endpoints and samples by address", 300)
OF_EITHER_KIND = {Type.ROUND_SCORED, Type.MATCH_FINISHED}
HEALTHY = {"failures": 0, "failing_since": None, "disabled_reason": ""}


def webhooks_of(token: Token) -> QuerySet[Endpoint]:
    """One program is not shown another's."""
    hooks = Endpoint.objects.filter(token__user=token.user_id, is_push=False)
    return hooks if token.scopes is None else hooks.filter(token=token)


def find_webhook(token: Token, id: UUID) -> Endpoint:
    if not (hook := webhooks_of(token).filter(pk=id).first()):
        raise Problem.not_found()
    return hook


def add_webhook(token: Token, url: str, events: list[str]) -> Endpoint:
    require_unrevoked(token)
    if not (OF_EITHER_KIND.issuperset(events) or outbox.may_read(token, Kind.GAME)):
        require_scope(token.scopes, (READ, PLAY))
    held = Endpoint.objects.filter(token__user=token.user_id, is_push=False)
    if settings.RATE_LIMITS and held.count() >= MAX_WEBHOOKS:
        detail = _("You have %(most)s webhooks. Delete one first.")
        raise Problem(Code.LIMIT_REACHED, detail % {"most": MAX_WEBHOOKS})
    secret = "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()
    hook = Endpoint.objects.create(
        token=token, is_push=False, url=url, events=list(dict.fromkeys(events)), secret=secret
    )
    outbox.look_again(token.user_id)
    return hook


def send_sample(hook: Endpoint) -> Delivery:
    if hook.disabled_reason:
        Endpoint.objects.filter(pk=hook.pk).update(**HEALTHY)
        outbox.look_again(hook.token.user_id)
    outbox.store([sample := Delivery(endpoint=hook, type=Type.TEST, data={})])
    return sample


def subscribe_browser(token: Token, url: str, **details: str) -> Endpoint:
    """A browser is told of one user's games: whoever subscribed it last."""
    require_unrevoked(token)
    pushes = Endpoint.objects.filter(is_push=True)
    pushes.filter(url=url).exclude(token__user=token.user_id).delete()
    fresh = {"token": token, "events": PUSH_EVENTS, "created_at": timezone.now()}
    subscription, _new = pushes.update_or_create(
        is_push=True, url=url, defaults={**details, **fresh, **HEALTHY}
    )
    if settings.RATE_LIMITS:
        own = pushes.filter(token__user=token.user_id).order_by("-created_at")
        pushes.filter(
            pk__in=list(own.values_list("pk", flat=True)[MAX_PUSH_SUBSCRIPTIONS:])
        ).delete()
    outbox.look_again(token.user_id)
    return subscription


def unsubscribe_browser(token: Token, url: str | None) -> None:
    pushes = Endpoint.objects.filter(is_push=True, token__user=token.user_id)
    (pushes.filter(url=url) if url else pushes.filter(token=token)).delete()
