"""A copy of a page's token in a cookie, which Safari spares when it clears a site's storage."""

from datetime import timedelta

from django.http import HttpResponseBase
from django.utils.decorators import method_decorator
from django.views.decorators.cache import never_cache
from rest_framework.authentication import get_authorization_header
from rest_framework.exceptions import NotAuthenticated, PermissionDenied
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from yaniv_api.accounts.api.serializers import UserSerializer
from yaniv_api.accounts.authentication import BearerAuthentication
from yaniv_api.accounts.models import Token
from yaniv_api.accounts.tokens import digest

LIFETIME = timedelta(days=400)  # The most that browsers allow.
UNNAMED = ".unnamed"


def _is_from_our_pages(request: Request) -> bool:
    """SameSite would let another port or a sibling subdomain through."""
    # Browsers send this only over https and to localhost.
    if site := request.headers.get("Sec-Fetch-Site"):
        return site == "same-origin"
    return request.headers.get("Origin") == f"{request.scheme}://{request.get_host()}"


def _plain_name(request: Request) -> str:
    """A host's ports share its cookies."""
    return "yaniv" + request.get_host().rpartition("]")[2].partition(":")[2]


def _name(request: Request) -> str:
    """Over https, the prefix keeps subdomains from setting it."""
    return ("__Host-" if request.is_secure() else "") + _plain_name(request)


def _kept(request: Request) -> str:
    if kept := request.COOKIES.get(_name(request)):
        return kept
    # It may be a guest's only way back in.
    plain = request.COOKIES.get(_plain_name(request), "")
    old = Token.objects.filter(may_have_plain_cookie=True)
    return plain if plain and old.filter(digest=digest(plain.removesuffix(UNNAMED))) else ""


def _setting(request: Request, value: str, lifetime: timedelta) -> HttpResponseBase:
    response = Response(status=204)
    if request.is_secure() and _plain_name(request) in request.COOKIES:
        response.delete_cookie(_plain_name(request), request.path)
    response.set_cookie(
        _name(request),
        value,
        max_age=lifetime,
        path="/" if request.is_secure() else request.path,  # The prefix demands the root.
        secure=request.is_secure(),
        httponly=True,
        samesite="Strict",
    )
    return response


@method_decorator(never_cache, name="dispatch")
class CookieView(APIView):
    """It holds the token itself, so it ends with the token, and the database has only a digest."""

    permission_classes = ()
    schema = None

    def check_permissions(self, request: Request) -> None:
        if not _is_from_our_pages(request):
            raise PermissionDenied

    def put(self, request: Request) -> HttpResponseBase:
        """Keep this request's token, and whether its user has yet to choose a name."""
        if not request.auth:
            raise NotAuthenticated
        secret = get_authorization_header(request).split()[1].decode()
        mark = UNNAMED if "unnamed" in request.query_params else ""
        return _setting(request, secret + mark, LIFETIME)

    def post(self, request: Request) -> HttpResponseBase:
        """Give the session back. It is a POST so that browsers say where it comes from."""
        kept = _kept(request)
        if not kept:
            return Response(status=204)
        secret = kept.removesuffix(UNNAMED)
        user, _token = BearerAuthentication().authenticate_credentials(secret)
        session = {"token": secret, "user": UserSerializer(user).data, "unnamed": secret != kept}
        return Response(session)

    def delete(self, request: Request) -> HttpResponseBase:
        return _setting(request, "", timedelta())
