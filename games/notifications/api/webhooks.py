"""A user's webhooks, and what has been sent to them."""

from functools import partial
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.notifications import endpoints
from games.notifications.api import outputs
from games.notifications.api.inputs import NewWebhookInput
from games.notifications.models import Delivery, Endpoint
from yaniv_api.accounts.authentication import token_of
from yaniv_api.accounts.writing import write_as
from yaniv_api.core.api.pagination import PageQuery, paginate
from yaniv_api.core.http.limits import client_address
from yaniv_api.core.http.routes import Scope, route
from yaniv_api.core.types import Json

NEWEST_FIRST = ("created_at", "id")


@extend_schema(tags=["notifications"])
class WebhooksView(APIView):
    error_statuses = (409, 429)

    @route("list_webhooks", *Scope, parameters=[PageQuery], responses=outputs.WebhookPageSerializer)
    def get(self, request: Request) -> Response:
        """Your webhooks, without their secrets. A token with scopes sees only its own."""
        query, hooks = (
            PageQuery.read(request.query_params),
            endpoints.webhooks_of(token_of(request)),
        )
        return Response(paginate(request, query, hooks, NEWEST_FIRST, _present_hooks))

    @route(
        "create_webhook",
        *Scope,
        request=NewWebhookInput,
        responses={201: outputs.NewWebhookSerializer},
    )
    def post(self, request: Request) -> Response:
        """Be told of your matches and your groups', as far as this token may read them.

        It ends with this token.
        """
        endpoints.NEW_BY_ADDRESS.spend(client_address(request))
        token = token_of(request)
        add = partial(endpoints.add_webhook, token, **NewWebhookInput.read(request.data))
        hook = write_as(token.user_id, add, changes_user=True)
        return Response(_present_hooks([hook])[0] | {"secret": hook.secret}, 201)


@extend_schema(tags=["notifications"])
class WebhookView(APIView):
    @route("delete_webhook", *Scope, responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Nothing more is sent to it, not even what is waiting."""
        token = token_of(request)
        write_as(token.user_id, lambda: endpoints.find_webhook(token, id).delete())
        return Response(status=204)


@extend_schema(tags=["notifications"])
class DeliveriesView(APIView):
    @route(
        "list_webhook_deliveries",
        *Scope,
        parameters=[PageQuery],
        responses=outputs.DeliveryPageSerializer,
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Those of the last three days, newest first, with each attempt's status."""
        rows = endpoints.find_webhook(token_of(request), id).deliveries.all()
        query = PageQuery.read(request.query_params)
        return Response(paginate(request, query, rows, NEWEST_FIRST, _present_deliveries))


@extend_schema(tags=["notifications"])
class SampleView(APIView):
    error_statuses = (429,)

    @route("test_webhook", *Scope, request=None, responses={201: outputs.DeliverySerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """Send a sample of type `test`, once, and switch the webhook on if it is off.

        Its deliveries then show how that went.
        """
        endpoints.NEW_BY_ADDRESS.spend(client_address(request))
        token = token_of(request)
        sample = write_as(
            token.user_id,
            lambda: endpoints.send_sample(endpoints.find_webhook(token, id)),
            changes_user=True,
        )
        return Response(_present_deliveries([sample])[0], 201)


def _present_hooks(hooks: list[Endpoint]) -> list[Json]:
    return [
        {name: getattr(hook, name) for name in ("id", "url", "events", "created_at")}
        | {
            "enabled": not hook.disabled_reason,
            "disabled_reason": hook.disabled_reason or None,
            "failing_since": hook.failing_since,
        }
        for hook in hooks
    ]


def _present_deliveries(deliveries: list[Delivery]) -> list[Json]:
    return [
        {name: getattr(each, name) for name in ("id", "type", "match_id", "created_at", "state")}
        | {
            "status": each.attempts[-1]["status"] if each.attempts else None,
            "attempts": each.attempts,
            "next_attempt_at": each.due_at,
        }
        for each in deliveries
    ]
