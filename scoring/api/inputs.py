"""What `/score` and the scorecard routes take."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from scoring.api.rules import RulesInput
from scoring.api.stakes import NEW_STAKE, stake_field
from scoring.matches.records import read_round
from scoring.models.matches import (
    MAX_EXTERNAL_ID_LENGTH,
    MAX_NOTE_LENGTH,
    MAX_ROUND_NOTE_LENGTH,
    MAX_TITLE_LENGTH,
)
from scoring.people.seating import name_taken
from scoring.rules import MAX_PLAYERS, MAX_POINTS, MAX_ROUNDS, MIN_PLAYERS, Player, Record, Rules
from scoring.rules.checks import check_seating
from yaniv_api.core.api.dates import Moment
from yaniv_api.core.api.fields import BoundedList, Flag, Input, Name, TypedCode, WholeNumber
from yaniv_api.core.text import fold
from yaniv_api.core.types import Json

# Third-Yaniv bonuses can take a total below zero, and a late joiner may start on it.
LOWEST_TOTAL = -MAX_POINTS


def _starting_total(**kwargs: Any) -> WholeNumber:
    return WholeNumber(LOWEST_TOTAL, required=False, **kwargs)


def _gap(help_text: str, **kwargs: Any) -> WholeNumber:
    return WholeNumber(0, MAX_ROUNDS, required=False, help_text=help_text, **kwargs)


def _seating() -> BoundedList:
    return BoundedList(
        WholeNumber(),
        MAX_PLAYERS,
        required=False,
        help_text="Every seat, in the order that people sit. It breaks a tie for who starts.",
    )


def _own_id(help_text: str) -> serializers.UUIDField:
    return serializers.UUIDField(required=False, help_text=help_text)


class VersionInput(Input):
    """The body may be empty, or left out."""

    version = WholeNumber(
        required=False, help_text="Refuse with 409 unless this is the match's `version`."
    )


class RematchInput(VersionInput):
    """The body may be empty, or left out."""

    played_at = Moment(required=False, help_text="Now, unless it was started with no connection.")


class RequiredVersionInput(Input):
    version = WholeNumber(help_text="The match's `version`. Required, as round numbers shift.")


class RoundVersionInput(Input):
    version = WholeNumber(
        required=False,
        help_text="The match's `version` when you read the round. "
        "Refuse with 409 `round_changed` if that very round has changed since.",
    )


class JoinInput(VersionInput):
    """A code that a member passed on."""

    code = TypedCode(help_text="In any letter case.")


class NewPlayerInput(Input):
    id = _own_id("Your own id for the seat. A scorecard that already has this id adds nothing.")
    name = Name()
    starting_total = _starting_total(
        allow_null=True, help_text="By default 0, or for a late joiner the highest total still in."
    )


def require_person_or_name(attrs: Json) -> Json:
    if not (attrs.get("person") or attrs.get("name")):
        raise ValidationError({"name": [_("This field is required.")]}, "required")
    return attrs


def person_field() -> serializers.UUIDField:
    return serializers.UUIDField(
        required=False, allow_null=True, help_text="In a group's match, who on its roster this is."
    )


def group_field(help_text: str) -> serializers.UUIDField:
    return serializers.UUIDField(required=False, allow_null=True, help_text=help_text)


def external_id_field() -> serializers.CharField:
    return serializers.CharField(
        max_length=MAX_EXTERNAL_ID_LENGTH,
        required=False,
        allow_null=True,
        allow_blank=True,
        help_text="Your own label, such as a chat's id, which only you see. Rematches keep it.",
    )


def external_id_filter() -> serializers.CharField:
    return serializers.CharField(
        max_length=MAX_EXTERNAL_ID_LENGTH,
        required=False,
        help_text="Only those that you gave exactly this `external_id`.",
    )


class WhoInput(Input):
    """A name, or in a group's match a `person`. With both, the name is the seat's."""

    name = Name(
        required=False,
        help_text="Required without `person`. In a group it is looked up, and added if new.",
    )
    person = person_field()

    def validate(self, attrs: Json) -> Json:
        return require_person_or_name(attrs)


class PlayerInput(NewPlayerInput):
    """One seat of a record."""

    joined_after_round = _gap("0 for a player who was there from the start.")
    left_after_round = _gap("The last round before they left.", allow_null=True)


class ScorecardPlayerInput(WhoInput, PlayerInput):
    """One seat of a new scorecard."""


class RoundContentInput(Input):
    caller = WholeNumber(allow_null=True, help_text="The caller's seat, or null if nobody called.")
    hand_totals = BoundedList(
        WholeNumber(allow_null=True), MAX_PLAYERS, help_text="By seat; null where there is no hand."
    )
    sat_out = BoundedList(
        WholeNumber(),
        MAX_PLAYERS,
        required=False,
        help_text="Seats still in that skipped the round.",
    )
    adjustments = BoundedList(
        WholeNumber(-MAX_POINTS, MAX_POINTS, allow_null=True),
        MAX_PLAYERS,
        required=False,
        help_text="Penalties and bonuses by seat, or null. With these, a round may have no hands.",
    )
    note = serializers.CharField(max_length=MAX_ROUND_NOTE_LENGTH, required=False, allow_blank=True)


class RoundInput(RoundContentInput):
    """One round of a record: who called, and what each hand was worth."""

    id = _own_id("Your own id for it. A scorecard that already has this id adds nothing.")


class RecordInput(Input):
    """The whole record of a match. Everything else derives from it."""

    rules = RulesInput(required=False)
    players = BoundedList(PlayerInput(), MAX_PLAYERS, min_length=MIN_PLAYERS)
    rounds = BoundedList(RoundInput(), MAX_ROUNDS, required=False)
    stopped = Flag(required=False, help_text="The match ended early, and is ranked by its totals.")
    seating = _seating()

    def validate_players(self, players: list[Json]) -> list[Json]:
        names = [fold(player.get("name", "")) for player in players]
        for seat, player in enumerate(players):
            if names[seat] and names[seat] in names[:seat]:
                error = {seat: {"name": [name_taken(player["name"])]}}
                raise ValidationError(error, "duplicate_name")  # type: ignore[arg-type]
        return players


def take_record(body: Json, rules: Rules | None = None) -> Record:
    """Take the record's fields out of a validated body, leaving any others."""
    if "seating" in body:
        check_seating(body["seating"], len(body["players"]))
    return Record(
        (rules or Rules()).changed(body.pop("rules", {})),
        tuple(Player(**player) for player in body.pop("players")),
        tuple(read_round(**played) for played in body.pop("rounds", ())),
        body.pop("stopped", False),
        tuple(body.pop("seating", ())),
    )


class DetailsInput(Input):
    title = serializers.CharField(max_length=MAX_TITLE_LENGTH, required=False, allow_blank=True)
    note = serializers.CharField(max_length=MAX_NOTE_LENGTH, required=False, allow_blank=True)
    played_at = Moment(
        required=False, help_text="Now, unless given. With no offset, UTC. A date is its noon."
    )


class NewScorecardInput(RecordInput, DetailsInput):
    """A record, with an optional title, note and date."""

    players = BoundedList(ScorecardPlayerInput(), MAX_PLAYERS, min_length=MIN_PLAYERS)
    group = group_field("A group that you may add to. Its rules stand for any that you leave out.")
    stake = stake_field(NEW_STAKE)
    external_id = external_id_field()


class ScorecardChangeInput(DetailsInput, VersionInput):
    """Fields left out stay as they are."""

    rules = RulesInput(required=False, help_text="Options left out stay, unless a preset is named.")
    stopped = Flag(required=False, help_text="True finishes early; false reopens.")
    stake = stake_field("Null for none.")
    seating = _seating()


class NewRoundInput(RoundInput, VersionInput):
    """A round to score."""

    number = WholeNumber(1, required=False, help_text="Answers 409 if that round is already there.")
    insert = Flag(required=False, help_text="Put it in at `number`. Needs `number` and `version`.")
    before = serializers.UUIDField(
        required=False, help_text="Put it in ahead of the round with this `id`."
    )

    def validate(self, attrs: Json) -> Json:
        if "before" in attrs and "number" in attrs:
            raise ValidationError({"before": [_("Give either before or number, not both.")]})
        by_number = attrs.get("insert") and "before" not in attrs
        missing = [key for key in ("number", "version") if by_number and key not in attrs]
        if missing:
            detail = _("This is required to insert a round.")
            raise ValidationError({key: [detail] for key in missing}, "required")
        return attrs


class RoundCorrectionInput(RoundContentInput, RequiredVersionInput):
    """The round as it should have been entered. Adjustments and a note stay, unless given."""


class RoundChangeInput(RoundContentInput, RoundVersionInput):
    """The round as it should have been entered. Adjustments and a note stay, unless given."""


class LatePlayerInput(WhoInput, NewPlayerInput, VersionInput):
    """Someone who joins from the next round."""


class PlayerChangeInput(VersionInput):
    """Fields left out stay as they are."""

    name = Name(
        required=False,
        help_text="In a group, without `person`, it is looked up on the roster and added if new.",
    )
    person = person_field()
    starting_total = _starting_total()
    left = Flag(required=False, help_text="True: they leave now. False: undo their leaving.")
    left_after_round = _gap("When they left, if not now. Null undoes it.", allow_null=True)

    def validate(self, attrs: Json) -> Json:
        if attrs.keys() >= {"left", "left_after_round"}:
            raise ValidationError({"left": [_("Give either left or left_after_round, not both.")]})
        return attrs
