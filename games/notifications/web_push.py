"""A push: encrypted for one browser (RFC 8291), and signed with this site's key (RFC 8292).

It is imported only where it is used, since most servers never need its libraries in memory.
"""

import time
from functools import lru_cache
from urllib.parse import urlsplit

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils import translation
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from py_vapid import Vapid

from games.notifications.attempts import Request
from games.notifications.models import Delivery, PushKey, Type
from games.notifications.push_words import title_and_body
from games.services import schedule
from scoring.matches.loaded import LoadedMatch
from yaniv_api.core.live.feed import render

CURVE = ec.SECP256R1()
HOUR = 3600
# How long a push service keeps a message for a phone that is off.
KEPT_SECONDS = 72 * HOUR


def site_key() -> PushKey:
    """Made by whichever server first needs it."""
    if stored := PushKey.objects.first():
        return stored
    key = ec.generate_private_key(CURVE)
    private = key.private_numbers().private_value.to_bytes(32)
    public = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    pair = {"private": urlsafe_base64_encode(private), "public": urlsafe_base64_encode(public)}
    return PushKey.objects.get_or_create(pk=1, defaults=pair)[0]


def check_browser_key(point: bytes) -> None:
    """It raises `ValueError` for one that nothing could be encrypted with."""
    ec.EllipticCurvePublicKey.from_encoded_point(CURVE, point)


def request_for(delivery: Delivery, loaded: LoadedMatch) -> Request:
    browser, url = delivery.endpoint, urlsplit(delivery.endpoint.url)
    with translation.override(browser.language):
        title, body = title_and_body(delivery, loaded)
        direction = "rtl" if translation.get_language_bidi() else "ltr"
    message = {"type": delivery.type, "title": title, "body": body, "url": f"/games/{loaded.id}"}
    encrypted = http_ece.encrypt(
        render(message | {"lang": browser.language, "dir": direction}),
        private_key=ec.generate_private_key(CURVE),
        dh=urlsafe_base64_decode(browser.public_key),
        auth_secret=urlsafe_base64_decode(browser.secret),
    )
    service, hour = f"{url.scheme}://{url.netloc}", int(time.time()) // HOUR
    headers = {
        "Authorization": _authorization(site_key().private, service, browser.site, hour),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(_seconds_of_use(delivery, loaded)),
        # A newer message about the game replaces one that is still waiting at the service.
        "Topic": loaded.id.hex,
        "Urgency": "high",
    }
    return Request(browser.url, headers, encrypted)


def _seconds_of_use(delivery: Delivery, loaded: LoadedMatch) -> int:
    deadline = schedule.deadline(loaded) if delivery.type == Type.YOUR_TURN else None
    return max(0, int(deadline.timestamp() - time.time())) if deadline else KEPT_SECONDS


@lru_cache(maxsize=64)
def _authorization(private_key: str, service: str, site: str, hour: int) -> str:
    """Apple asks that a token be renewed at most once an hour."""
    signer = Vapid.from_raw(private_key.encode())
    signer.conf["no-strict"] = True  # Its own check of `sub` refuses some real host names.
    signed: dict[str, str] = signer.sign({"aud": service, "sub": site, "exp": (hour + 12) * HOUR})
    return signed["Authorization"]
