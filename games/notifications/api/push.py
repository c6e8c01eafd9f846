"""Subscribing a browser to Web Push."""

from functools import partial

from django.conf import settings
from django.http.request import split_domain_port
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.notifications import endpoints
from games.notifications.api.inputs import PushSubscriptionInput, UnsubscribeQuery
from games.notifications.api.outputs import PushKeySerializer, PushSubscriptionSerializer
from yaniv_api.accounts.authentication import token_of
from yaniv_api.accounts.writing import write_as
from yaniv_api.core.api.views import PublicView
from yaniv_api.core.http.limits import client_address
from yaniv_api.core.http.routes import PLAY, READ, route


@extend_schema(tags=["notifications"])
class KeyView(PublicView):
    @route("get_push_key", responses=PushKeySerializer)
    def get(self, request: Request) -> Response:
        """The key that a browser subscribes with. It is made once, and all servers share it."""
        from games.notifications.web_push import site_key

        return Response({"key": site_key().public})


@extend_schema(tags=["notifications"])
class SubscriptionsView(APIView):
    error_statuses = (429,)

    @route(
        "subscribe_to_push",
        READ,
        PLAY,
        request=PushSubscriptionInput,
        responses={201: PushSubscriptionSerializer},
    )
    def post(self, request: Request) -> Response:
        """Push your turns, invitations, and the start and end of your games, until this token ends.

        A message is JSON with `type`, `title`, `body`, `url`, `lang` and `dir`. Subscribing the
        same `endpoint` again replaces it, whoever it was for.
        """
        endpoints.NEW_BY_ADDRESS.spend(client_address(request))
        token, body = token_of(request), PushSubscriptionInput.read(request.data)
        # Apple refuses a sender that gives no address to be reached at.
        host = settings.PUBLIC_URL.partition("://")[2] or request.get_host()
        subscribe = partial(
            endpoints.subscribe_browser,
            token,
            body["endpoint"],
            public_key=body["keys"]["p256dh"],
            secret=body["keys"]["auth"],
            language=body.get("language", request.LANGUAGE_CODE),
            site=f"https://{split_domain_port(host)[0]}",
        )
        made = write_as(token.user_id, subscribe, changes_user=True)
        return Response({"id": made.id, "endpoint": made.url, "language": made.language}, 201)

    @route(
        "unsubscribe_from_push", READ, PLAY, parameters=[UnsubscribeQuery], responses={204: None}
    )
    def delete(self, request: Request) -> Response:
        """Stop pushing to a browser. A repeat is harmless."""
        token, url = token_of(request), UnsubscribeQuery.read(request.query_params).get("endpoint")
        write_as(token.user_id, partial(endpoints.unsubscribe_browser, token, url))
        return Response(status=204)
