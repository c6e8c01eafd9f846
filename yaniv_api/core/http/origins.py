"""The address at which another device reaches this server."""

from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

LOOPBACK = {"localhost", "127.0.0.1", "::1", "0.0.0.0"}


def is_loopback(url: str) -> bool:
    return urlsplit(url).hostname in LOOPBACK


def shareable_origin(request: HttpRequest) -> str:
    """Asked on loopback, the server's public or LAN address, if it has one."""
    origin = f"{request.scheme}://{request.get_host()}"
    return settings.PUBLIC_URL if settings.PUBLIC_URL and is_loopback(origin) else origin
