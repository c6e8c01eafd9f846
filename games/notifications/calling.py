"""One POST to an endpoint. httpcore knows no redirects, proxies or cookies, and no body is read.

The libraries that guard such calls do not fit: one only GETs, and the other blocks a thread and
cannot be told of a private network.
"""

import asyncio
import ssl
from functools import cache
from typing import Any
from urllib.parse import urlsplit

import httpcore

from games.notifications import addresses
from games.notifications.attempts import ATTEMPT_SECONDS, Outcome, Request
from games.notifications.models import Failure

# For each address of a host but its last, so that a dead one leaves time for the next.
CONNECT_SECONDS = 3

_tls = cache(httpcore.default_ssl_context)


class NotCalled(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


class Guard(httpcore.AnyIOBackend):
    """It connects to the very address that it has judged. TLS still checks the URL's name."""

    def __init__(self, scheme: str) -> None:
        self._scheme = scheme

    async def connect_tcp(
        self, host: str, port: int, *_options: Any, **_more: Any
    ) -> httpcore.AsyncNetworkStream:
        try:
            found = await asyncio.wrap_future(addresses.look_up(host))
        except OSError:
            raise NotCalled(Failure.UNKNOWN_HOST) from None
        allowed = [each for each in found if addresses.may_call(self._scheme, each)]
        if not allowed:
            raise NotCalled(Failure.FORBIDDEN_ADDRESS)
        for address in allowed[:-1]:
            try:
                return await super().connect_tcp(address, port, CONNECT_SECONDS)
            except (httpcore.ConnectError, httpcore.ConnectTimeout):
                continue
        return await super().connect_tcp(allowed[-1], port)


async def post(request: Request) -> Outcome:
    url = urlsplit(request.url)
    headers = {"Host": url.netloc, "User-Agent": "Yaniv", **request.headers}
    pool = httpcore.AsyncConnectionPool(_tls(), network_backend=Guard(url.scheme))
    try:
        async with (
            pool,
            asyncio.timeout(ATTEMPT_SECONDS),
            pool.stream(
                "POST", request.url, headers=[*headers.items()], content=request.body
            ) as answer,
        ):
            wait = {name.lower(): value for name, value in answer.headers}.get(b"retry-after", b"")
            return Outcome(answer.status, retry_after=int(wait[:9]) if wait.isdigit() else 0)
    except NotCalled as error:
        return Outcome(error=error.failure)
    except (TimeoutError, httpcore.TimeoutException):
        return Outcome(error=Failure.TIMEOUT)
    except (httpcore.NetworkError, httpcore.ProtocolError, OSError) as error:
        is_tls = any(isinstance(each, ssl.SSLError) for each in (error, *error.args))
        return Outcome(error=Failure.TLS if is_tls else Failure.CONNECTION)
