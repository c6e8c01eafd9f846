"""A webhook's request, signed as Standard Webhooks describes."""

from django.utils import timezone
from standardwebhooks import Webhook

from games.notifications.attempts import Request
from games.notifications.models import Delivery
from scoring.models import Match
from yaniv_api.core.live.feed import render


def request_for(delivery: Delivery, match: Match | None) -> Request:
    """A sample has no match."""
    hook, id, now = delivery.endpoint, str(delivery.pk), timezone.now()
    data = {
        "id": delivery.match_id,
        "external_id": match and match.external_id_for(hook.token.user_id),
        "version": None,
        **delivery.data,
    }
    body = render({"type": delivery.type, "timestamp": delivery.created_at, "data": data})
    headers = {
        "Content-Type": "application/json",
        "webhook-id": id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Webhook(hook.secret).sign(id, now, body),
    }
    return Request(hook.url, headers, body)
