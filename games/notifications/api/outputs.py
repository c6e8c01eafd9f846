"""The shapes of the webhook and push routes' answers, and of what a webhook is sent."""

from drf_spectacular.utils import OpenApiResponse, OpenApiWebhook, extend_schema
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    IntegerField,
    ListField,
    UUIDField,
)

from games.notifications.models import WEBHOOK_EVENTS, DisabledReason, Failure, State, Type
from scoring.api.outputs import EXTERNAL_ID
from scoring.models import Kind
from yaniv_api.core.api.fields import Output
from yaniv_api.core.api.pagination import Page

EVENTS = [each.value for each in WEBHOOK_EVENTS]
SENT_TYPES = [*EVENTS, Type.TEST.value]
TURNS = "With `your_turn` and `turn_started`"
ROUNDS = "With `round_scored`"


class WebhookSerializer(Output):
    """An address that is posted to."""

    id = UUIDField()
    url = CharField()
    events = ListField(child=ChoiceField(EVENTS))
    created_at = DateTimeField()
    enabled = BooleanField(help_text="False once it is switched off. A test switches it on again.")
    disabled_reason = ChoiceField(
        DisabledReason.values,
        allow_null=True,
        help_text="It answered 410, failed for a day, or had too many deliveries waiting.",
    )
    failing_since = DateTimeField(allow_null=True, help_text="Null if its last attempt succeeded.")


class NewWebhookSerializer(WebhookSerializer):
    """A webhook, with the secret that signs its requests."""

    secret = CharField(help_text="Shown only now. Give it to a Standard Webhooks library.")


class WebhookPageSerializer(Page):
    """A page of webhooks."""

    results = WebhookSerializer(many=True)


class DeliveryAttemptSerializer(Output):
    """One request, and how it ended."""

    at = DateTimeField()
    status = IntegerField(allow_null=True, help_text="The answer's. Only 2xx succeeds.")
    error = ChoiceField(Failure.values, allow_null=True, help_text="Why there was no answer.")


class DeliverySerializer(Output):
    """One message to a webhook."""

    id = UUIDField(help_text="Its `webhook-id`, the same in every attempt.")
    type = ChoiceField(SENT_TYPES)
    match_id = UUIDField(allow_null=True, help_text="Null for a sample.")
    created_at = DateTimeField()
    state = ChoiceField(State.values, help_text="`dropped` if it stopped being true, or yours.")
    status = IntegerField(allow_null=True, help_text="That of its latest attempt.")
    attempts = DeliveryAttemptSerializer(many=True, help_text="Oldest first.")
    next_attempt_at = DateTimeField(allow_null=True)


class DeliveryPageSerializer(Page):
    """A page of deliveries."""

    results = DeliverySerializer(many=True)


class PushKeySerializer(Output):
    """The key by which push services know this site."""

    key = CharField(help_text="For `applicationServerKey`, in base64url.")


class PushSubscriptionSerializer(Output):
    """A browser that is pushed to."""

    id = UUIDField()
    endpoint = CharField()
    language = CharField()


class NoticePlayerSerializer(Output):
    """A seat, as it stood."""

    seat = IntegerField()
    name = CharField()
    total = IntegerField()
    out = BooleanField()


class NoticeSenderSerializer(Output):
    """With `invited`: who sent it."""

    id = UUIDField()
    name = CharField()


class NoticeDataSerializer(Output):
    """The match, as the change left it. A sample has only the first three fields, all null."""

    id = UUIDField(allow_null=True)
    external_id = CharField(allow_null=True, help_text=EXTERNAL_ID)
    version = IntegerField(allow_null=True, help_text="Deliveries can overtake each other.")
    kind = ChoiceField(Kind.values, required=False)
    players = NoticePlayerSerializer(many=True, required=False)
    round_number = IntegerField(required=False, help_text="With a turn or a round.")
    seat = IntegerField(required=False, help_text=f"{TURNS}: who is to move.")
    deadline = DateTimeField(required=False, allow_null=True, help_text=f"{TURNS}, if timed.")
    away_at = DateTimeField(required=False, allow_null=True, help_text=f"{TURNS}, if not timed.")
    caller = IntegerField(required=False, allow_null=True, help_text=f"{ROUNDS}: a seat.")
    assaf = BooleanField(required=False, help_text=f"{ROUNDS}: whether the caller was caught.")
    points = ListField(
        child=IntegerField(allow_null=True), required=False, help_text=f"{ROUNDS}: by seat."
    )
    winners = ListField(child=IntegerField(), required=False, help_text="With `match_finished`.")
    invitation = UUIDField(required=False, help_text="With `invited`: the id to accept.")
    sender = NoticeSenderSerializer(required=False)


class NoticeSerializer(Output):
    """What a webhook is sent. It never holds a card."""

    type = ChoiceField(SENT_TYPES)
    timestamp = DateTimeField(help_text="When it happened.")
    data = NoticeDataSerializer()  # type: ignore[assignment]


NOTICE = OpenApiWebhook(
    "notice",
    extend_schema(
        operation_id="receive_notice",
        summary="Receive a webhook",
        description="Signed as Standard Webhooks describes, in the headers `webhook-id`, "
        "`webhook-timestamp` and `webhook-signature`. It may come twice, under the same id.",
        tags=["notifications"],
        request=NoticeSerializer,
        responses={
            "2XX": OpenApiResponse(description="Received. Anything else is tried again."),
            410: OpenApiResponse(description="Switch this webhook off."),
        },
    ),
)
