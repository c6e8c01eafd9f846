"""The shapes of an export, and of the answer to an import."""

from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateField,
    DateTimeField,
    IntegerField,
    ListField,
    UUIDField,
)

from scoring.api.outputs import (
    EDITED,
    seat_list,
)
from scoring.api.rules import RulesSerializer
from scoring.api.stakes import StakeSerializer
from scoring.models import Kind
from scoring.transfer import json_export
from scoring.transfer.payments import SIDE
from yaniv_api.core.api.fields import Output


class ExportedPersonSerializer(Output):
    """A name on a group's roster."""

    identity = UUIDField(help_text="As on their seats.")
    name = CharField()
    archived = BooleanField()


class ExportedSeasonSerializer(Output):
    """Days in the group's `tz`, both ends included."""

    name = CharField()
    since = DateField()
    until = DateField(allow_null=True)


class ExportedPaymentSerializer(Output):
    """A payment that a group had noted."""

    id = UUIDField()
    payer = CharField(help_text=SIDE)
    payee = CharField(help_text=SIDE)
    currency = CharField()
    amount = IntegerField()
    created_at = DateTimeField()


class ExportedGroupSerializer(Output):
    """The group whose matches these are. It has no members or codes."""

    name = CharField()
    tz = CharField()
    rules = RulesSerializer()
    stake = StakeSerializer(required=False)
    people = ExportedPersonSerializer(many=True)
    seasons = ExportedSeasonSerializer(many=True)
    payments = ExportedPaymentSerializer(
        many=True, required=False, help_text="Only with no filter."
    )


class ExportedPlayerSerializer(Output):
    """A seat in an export. No account travels with it."""

    name = CharField()
    identity = UUIDField(allow_null=True, help_text=json_export.IDENTITY)
    bot = CharField(allow_null=True, help_text="A bot's level, or null for a person.")
    starting_total = IntegerField()
    joined_after_round = IntegerField()
    left_after_round = IntegerField(allow_null=True)
    absent = BooleanField(required=False, help_text="Only for one who never came to a rematch.")


class ExportedRoundSerializer(Output):
    """A round as it was entered."""

    id = UUIDField()
    caller = IntegerField(allow_null=True)
    hand_totals = ListField(
        child=IntegerField(allow_null=True), help_text="By seat. It may omit later joiners."
    )
    sat_out = seat_list("Seats still in that skipped the round.")
    adjustments = ListField(
        child=IntegerField(allow_null=True), required=False, help_text="By seat, if it has any."
    )
    note = CharField(required=False)


class ExportedMatchSerializer(Output):
    """A match's record, and what it was known by."""

    id = UUIDField()
    origin_id = UUIDField(allow_null=True, help_text="If it was imported, its first id.")
    kind = ChoiceField(Kind.values)
    title = CharField(allow_blank=True)
    note = CharField(allow_blank=True)
    played_at = DateTimeField()
    created_at = DateTimeField()
    finished_at = DateTimeField(allow_null=True)
    edited = BooleanField(required=False, help_text=EDITED)
    corrected_rounds = ListField(
        child=UUIDField(), required=False, help_text="Their `id`s, if any."
    )
    your_seat = IntegerField(allow_null=True, help_text="The exporter's seat.")
    rules = RulesSerializer()
    stake = StakeSerializer(required=False)
    stopped = BooleanField()
    seating = seat_list("Every seat, in the order that people sit.")
    players = ExportedPlayerSerializer(many=True)
    rounds = ExportedRoundSerializer(many=True)


class ExportSerializer(Output):
    """Records, from which totals and places follow. `POST /matches/import` takes it as it is."""

    format = ChoiceField([json_export.FORMAT])
    version = IntegerField(help_text="Of the format: 2.")
    exported_at = DateTimeField()
    exported_by = CharField(help_text="The exporter's name.")
    group = ExportedGroupSerializer(required=False, help_text="In an export of a group.")
    matches = ExportedMatchSerializer(many=True, help_text="Oldest first.")


class ImportResultSerializer(Output):
    """What became of a file's matches."""

    imported = IntegerField(help_text="Matches added.")
    skipped = IntegerField(help_text="Matches that you already had.")
    claimed = IntegerField(help_text="Matches, added or skipped, in which a seat became yours.")
