"""Adjusting Django's answers for browsers."""

import re

from django.http import HttpRequest, HttpResponseBase
from django.middleware import gzip

from yaniv_api.core.http.guard import Handler
from yaniv_api.site.web.caching import FINGERPRINTED_ADDRESS

# Of no use on a file that never changes, and is the same for everyone.
NEEDLESS_HEADERS = ("Content-Language", "Last-Modified", "Referrer-Policy", "X-Request-ID")


def _is_page_file(request: HttpRequest) -> bool:
    return bool(re.match(f"/static{FINGERPRINTED_ADDRESS}", request.path))


def secure_cookies(get_response: Handler) -> Handler:
    """Django's settings decide for all requests at once, before it is known which come by TLS."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        for cookie in response.cookies.values():
            cookie["secure"] = cookie["secure"] or request.is_secure() or ""
        return response

    return middleware


def lean_page_files(get_response: Handler) -> Handler:
    """The pages are some sixty small files, so what comes with each adds up on a first visit."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        if response.status_code == 200 and _is_page_file(request):
            for name in NEEDLESS_HEADERS:
                del response[name]
            response["Vary"] = "Accept-Encoding"
        return response

    return middleware


class _UnpaddedGZip(gzip.GZipMiddleware):
    max_random_bytes = 0


class GZipMiddleware(gzip.GZipMiddleware):
    """Django pads what it compresses, to hide the length of secrets. The pages' files hold none."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.status_code == 206:  # Its `Content-Range` counts the plain file's bytes.
            return response
        if _is_page_file(request):
            return _UnpaddedGZip(self.get_response).process_response(request, response)
        return super().process_response(request, response)
