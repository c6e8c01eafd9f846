"""The shapes of the changes routes' answers, for the schema."""

from rest_framework.serializers import BooleanField, CharField, DateTimeField, DictField, UUIDField

from scoring.models import ChangeType
from yaniv_api.core.api.fields import Output
from yaniv_api.core.api.pagination import Page

TYPES = ", ".join(f"`{each}`" for each in ChangeType)
BEFORE = (
    "What it was, in the API's usual fields: a round, a player, a member, a person, a season or "
    "a payment, or only the details, rules or settings that changed. Null if it was new, or is "
    "not known."
)


class AuthorSerializer(Output):
    """Who made a change."""

    user = UUIDField(allow_null=True, help_text="Null once that account is deleted.")
    name = CharField()


class ChangedPlayerSerializer(Output):
    """A seat, as it was called."""

    id = UUIDField()
    name = CharField()


class ChangedMatchSerializer(Output):
    """A match as it was just after a change."""

    id = UUIDField()
    title = CharField(allow_blank=True)
    played_at = DateTimeField()
    players = ChangedPlayerSerializer(many=True, help_text="By seat. Empty if they are not known.")


class ChangeSerializer(Output):
    """Something that someone did to a scorecard or a group."""

    id = UUIDField()
    at = DateTimeField()
    by = AuthorSerializer(
        allow_null=True, help_text="Null for what happened in release 1.1 or before."
    )
    type = CharField(help_text=f"More may be added. So far: {TYPES}.")
    before = DictField(allow_null=True, help_text=BEFORE)
    after = DictField(allow_null=True, help_text="The same, afterwards. Null if it has gone.")
    match = UUIDField(allow_null=True, help_text="Null for a change to the group itself.")
    about = ChangedMatchSerializer(allow_null=True)
    can_put_back = BooleanField(help_text="Whether you can undo it now.")


class ChangePageSerializer(Page):
    """A page of changes, newest first."""

    results = ChangeSerializer(many=True)
