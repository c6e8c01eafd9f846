"""Refusals that apply to every route, made before any view runs."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext as _

from yaniv_api.core.errors import disk
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.http.routes import BODY_LIMIT, route_at

# What the server found wrong with a request, before Django saw it.
BODY_STALLED = "yaniv.body_stalled"
DISK_FULL = "yaniv.disk_full"
UNSERVED = "yaniv.unserved"
Handler = Callable[[HttpRequest], HttpResponseBase]


def guard(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.path != settings.HEALTH_PATH:
            request.get_host()  # Applies ALLOWED_HOSTS.
        request.encoding = "utf-8"  # Otherwise a client's charset picks the query's codec.
        problem = _refusal(request)
        return problem.response() if problem else get_response(request)

    return middleware


def _refusal(request: HttpRequest) -> Problem | None:
    size = int(request.META.get("CONTENT_LENGTH") or 0)
    limit = BODY_LIMIT
    if size > limit:  # Only then is it worth finding the route.
        limit = route_at(request.path, str(request.method)).body_limit
    if size > limit:
        detail = _("The body is over the limit of %(size)s KB.") % {"size": limit // 1024}
        return Problem(Code.BODY_TOO_LARGE, detail)
    if request.META.get(BODY_STALLED):
        return Problem(Code.REQUEST_TIMEOUT, _("The body stopped arriving. Send it again."))
    if request.META.get(DISK_FULL):
        return disk.refusal()
    if request.META.get(UNSERVED):
        detail = _("The server cannot answer this just now. Try again in a moment.")
        return Problem(Code.UNAVAILABLE, detail, retry_after=2)
    if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
        return Problem(Code.MALFORMED_REQUEST, _("The address contains a NUL character."))
    return None
