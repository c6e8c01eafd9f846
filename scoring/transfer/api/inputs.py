"""Reading an export. A bad one is refused at its first bad match, which the refusal names."""

from collections.abc import Iterator
from typing import IO, Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from scoring import quotas
from scoring.api.inputs import DetailsInput, PlayerInput, RecordInput, take_record
from scoring.api.outputs import EDITED
from scoring.api.rules import RulesInput
from scoring.api.stakes import AMOUNT, MAX_PAYMENT, Currency, StakeInput
from scoring.groups.api.inputs import SeasonInput
from scoring.models import Kind, Match
from scoring.models.groups import MAX_GROUP_NAME_LENGTH
from scoring.models.matches import MAX_TITLE_LENGTH
from scoring.rules import MAX_PLAYERS, MAX_ROUNDS, MIN_PLAYERS, Impossible, Rules
from scoring.transfer import json_export
from scoring.transfer.api import json_file
from scoring.transfer.importing import Arrival, prepare
from scoring.transfer.payments import SIDE
from yaniv_api.core.api.dates import Moment, TimeZone
from yaniv_api.core.api.fields import BoundedList, Choice, Flag, Input, Name, WholeNumber
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.handlers import field_errors
from yaniv_api.core.errors.problems import Problem, field_error
from yaniv_api.core.types import Json

MAX_LEVEL_LENGTH = 20
MAX_SIDE_LENGTH = 36


def _identity() -> serializers.UUIDField:
    return serializers.UUIDField(required=False, allow_null=True, help_text=json_export.IDENTITY)


class ExportedStakeInput(StakeInput):
    """What it was played for."""

    currency = Currency(withdrawn_too=True)


class ExportedPaymentInput(Input):
    """A payment that a group had noted."""

    id = serializers.UUIDField()
    payer = serializers.CharField(max_length=MAX_SIDE_LENGTH, help_text=SIDE)
    payee = serializers.CharField(max_length=MAX_SIDE_LENGTH, help_text=SIDE)
    currency = Currency(withdrawn_too=True)
    amount = WholeNumber(1, MAX_PAYMENT, help_text=AMOUNT)
    created_at = Moment()


class ExportedPlayerInput(PlayerInput):
    """A seat in an export. No account travels with it."""

    identity = _identity()
    bot = serializers.RegexField(
        r"^[a-z][a-z0-9_]*$",
        max_length=MAX_LEVEL_LENGTH,
        required=False,
        allow_null=True,
        help_text="A bot's level, in a game.",
    )
    absent = Flag(required=False, help_text="In a game, they never came, and do not count.")


class ExportedMatchInput(RecordInput, DetailsInput):
    """A match's record, and what it was known by."""

    id = serializers.UUIDField(help_text="Its id on the server that exported it.")
    origin_id = serializers.UUIDField(
        required=False, allow_null=True, help_text="If it was imported there, its first id."
    )
    kind = Choice(Kind.values)
    played_at = Moment(help_text="With no offset, in `tz`. A date is its noon.")
    created_at = Moment(required=False, help_text="Orders matches that have one `played_at`.")
    finished_at = Moment(required=False, allow_null=True)
    edited = Flag(required=False, help_text=EDITED)
    corrected_rounds = BoundedList(
        serializers.UUIDField(), MAX_ROUNDS, required=False, help_text="Their `id`s."
    )
    stake = ExportedStakeInput(required=False, allow_null=True)
    your_seat = WholeNumber(required=False, allow_null=True, help_text="The exporter's seat.")
    players = BoundedList(ExportedPlayerInput(), MAX_PLAYERS, min_length=MIN_PLAYERS)

    def validate(self, attrs: Json) -> Json:
        players, own = attrs["players"], attrs.get("your_seat")
        known = [player.get("identity") for player in players]
        for seat, player in enumerate(players):
            if known[seat] and known[seat] in known[:seat]:
                twice: Any = {"players": {seat: {"identity": [_("One person has two seats.")]}}}
                raise ValidationError(twice, "duplicate_id")
            if player.get("bot") and attrs["kind"] != Kind.GAME:
                error: Any = {"players": {seat: {"bot": [_("Only an online game has bots.")]}}}
                raise ValidationError(error)
        if own is not None and (own >= len(players) or players[own].get("bot")):
            raise ValidationError({"your_seat": [_("No person sits in this seat.")]})
        return attrs


class ExportedPersonInput(Input):
    """A name on a group's roster."""

    identity = _identity()
    name = Name()
    archived = Flag(required=False)


class ExportedGroupInput(Input):
    """The group whose matches these are. It is used only in an import into a group."""

    name = Name(MAX_GROUP_NAME_LENGTH, required=False)
    tz = TimeZone(required=False)
    rules = RulesInput(required=False)
    people = BoundedList(ExportedPersonInput(), quotas.PEOPLE.most, required=False)
    stake = ExportedStakeInput(required=False, allow_null=True)
    payments = BoundedList(ExportedPaymentInput(), quotas.PAYMENTS.most, required=False)
    seasons = BoundedList(SeasonInput(), quotas.SEASONS.most, required=False)

    def validate_rules(self, rules: Json) -> Json:
        try:
            Rules().changed(rules)
        except Impossible as error:
            raise ValidationError(error.message.render(_), error.code) from None
        return rules


class ExportHead(Input):
    format = Choice([json_export.FORMAT])
    version = WholeNumber(1, help_text="Of the format: 1 or 2.")
    exported_at = Moment(required=False)
    exported_by = serializers.CharField(required=False, help_text="The exporter's name.")
    group = ExportedGroupInput(required=False, allow_null=True)
    matches = serializers.ListField()


class ExportInput(ExportHead):
    """A file from `GET /matches/export.json`."""

    matches = serializers.ListField(child=ExportedMatchInput())


def read_head(file: IO[bytes]) -> Json:
    _check_format(head := json_file.read_head(file))
    return ExportHead.read(head)


def read_arrivals(file: IO[bytes]) -> Iterator[Arrival]:
    """Each match, checked and rescored."""
    # One serializer for all, since building its fields takes longer than reading a match.
    shape, seen = ExportedMatchInput(), set()
    for index, entry in enumerate(json_file.read_matches(file)):
        try:
            fields = dict(shape.run_validation(entry))
            if fields["id"] in seen:
                detail = _("An earlier match in the file has this id.")
                raise ValidationError({"id": [detail]}, "duplicate_id")
            seen.add(fields["id"])
            arrival = _arrival(fields)
        except ValidationError as error:
            raise _refusal(index, entry, field_errors(error.detail)) from None
        except Impossible as error:
            cause = field_error(error.path, error.code, error.message.render(_))
            raise _refusal(index, entry, [cause]) from None
        yield arrival


def _check_format(body: Json) -> None:
    """First, so that another program's file, or a later release's, is called what it is."""
    if "format" not in body:
        detail = _("This is not a Yaniv export. Choose a file that was exported as JSON.")
        raise Problem.at(["format"], "required", detail)
    given = ExportHead.read(
        {"matches": []} | {k: body[k] for k in ("format", "version") if k in body}
    )
    if given["version"] > json_export.VERSION:
        detail = _("This file is of version %(version)s. Update the server to import it.")
        raise Problem.at(["version"], "unsupported_version", detail % given)


def _arrival(fields: Json) -> Arrival:
    bots = [player.pop("bot", None) or "" for player in fields["players"]]
    identities = [player.pop("identity", None) for player in fields["players"]]
    absent = [player.pop("absent", False) for player in fields["players"]]
    record, own_seat = take_record(fields), fields.pop("your_seat", None)
    exported_id, corrected = fields.pop("id"), set(fields.get("corrected_rounds", ()))
    fields["corrected_rounds"] = [str(each.id) for each in record.rounds if each.id in corrected]
    fields["origin_id"] = fields.get("origin_id") or exported_id
    arrival = prepare(Match(**fields), record, bots, own_seat)
    for seat, identity in zip(arrival.seats, identities, strict=True):
        seat.identity = None if seat.bot else identity
        if absent[seat.number] and fields["kind"] == Kind.GAME:
            seat.absent, seat.took_part = True, False
    return arrival


def _refusal(index: int, entry: object, errors: list[Json]) -> Problem:
    given = entry if isinstance(entry, dict) else {}
    label = given.get("title") or given.get("played_at")
    values = {
        "match": f"{index + 1} ({label[:MAX_TITLE_LENGTH]})"
        if isinstance(label, str)
        else index + 1,
        "cause": ": ".join(filter(None, [errors[0]["pointer"].lstrip("/"), errors[0]["detail"]])),
    }
    return Problem(
        Code.INVALID,
        _("Nothing was imported. Match %(match)s: %(cause)s") % values,
        errors=[each | {"pointer": f"/matches/{index}{each['pointer']}"} for each in errors],
    )
