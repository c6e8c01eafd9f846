"""What the webhook and push routes take."""

import re
from contextlib import suppress
from ipaddress import IPv6Address
from typing import Any
from urllib.parse import urlsplit, urlunsplit

import idna
from django.conf import settings
from django.utils.encoding import iri_to_uri
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from games.notifications import addresses
from games.notifications.models import MAX_URL_LENGTH, WEBHOOK_EVENTS
from yaniv_api.core.api.fields import BoundedList, Choice, Input

# With underscores and single labels, which the names on a private network can have.
HOST_NAME = re.compile(r"([\w-]{1,63}\.)*[\w-]{1,63}\.?", re.ASCII)


class Url(serializers.CharField):
    default_error_messages = {
        "invalid": gettext_lazy(
            "Give a whole address such as https://example.com/hook, with no password in it."
        ),
    }

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=MAX_URL_LENGTH, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        """In ASCII, as it will be requested."""
        text = super().to_internal_value(data)
        if len(text) > MAX_URL_LENGTH:
            self.fail("max_length", max_length=MAX_URL_LENGTH)
        with suppress(ValueError):
            url = urlsplit(text)
            if url.scheme in ("http", "https") and url.username is None and url.port != 0:
                place = _ascii_host(url.hostname or "") + (f":{url.port}" if url.port else "")
                return iri_to_uri(urlunsplit((url.scheme, place, url.path, url.query, "")))
        return self.fail("invalid")


def _ascii_host(host: str) -> str:
    if ":" in host and "%" not in host:
        return f"[{IPv6Address(host)}]"
    name = host if host.isascii() else idna.encode(host, uts46=True).decode()
    if not HOST_NAME.fullmatch(name):
        raise ValueError(host)
    return name


class CallableUrl(Url):
    default_error_messages = {
        "forbidden_address": gettext_lazy(
            "This server calls only public https addresses. "
            "Its operator can allow others with YANIV_WEBHOOK_NETWORKS."
        ),
    }

    def to_internal_value(self, data: Any) -> str:
        url = super().to_internal_value(data)
        if not addresses.looks_callable(url):
            self.fail("forbidden_address")
        return url


class KeyBytes(serializers.CharField):
    default_error_messages = {"invalid": gettext_lazy("Send this key as the browser gave it.")}

    def __init__(self, size: int, **kwargs: Any) -> None:
        super().__init__(max_length=100, **kwargs)
        self.size = size

    def to_internal_value(self, data: Any) -> str:
        with suppress(ValueError):
            if len(raw := urlsafe_base64_decode(super().to_internal_value(data))) == self.size:
                return urlsafe_base64_encode(raw)
        return self.fail("invalid")


class NewWebhookInput(Input):
    """Where to post, and about what."""

    url = CallableUrl(help_text="A public https address. A redirect counts as a failure.")
    events = BoundedList(Choice(WEBHOOK_EVENTS), 20, min_length=1)


class PushKeysInput(Input):
    """The browser's keys, in base64url."""

    p256dh = KeyBytes(65)
    auth = KeyBytes(16)

    def validate_p256dh(self, key: str) -> str:
        from games.notifications.web_push import check_browser_key

        try:
            check_browser_key(urlsafe_base64_decode(key))
        except ValueError:
            self.fields["p256dh"].fail("invalid")
        return key


class PushSubscriptionInput(Input):
    """What the browser's `PushSubscription.toJSON()` gives."""

    endpoint = CallableUrl()
    keys = PushKeysInput()
    expirationTime = serializers.FloatField(  # noqa: N815
        required=False, allow_null=True, help_text="Passed over."
    )
    language = Choice(
        dict(settings.LANGUAGES), required=False, help_text="By default, as `Accept-Language`."
    )


class UnsubscribeQuery(Input):
    endpoint = Url(required=False, help_text="By default, all that this token subscribed.")
