"""The house rules in requests, in answers, and at their own route. All come from `OPTIONS`."""

from typing import Any

from django.utils.translation import gettext
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from scoring.rules import OPTIONS, PRESETS, Option, Rules
from yaniv_api.core.api.fields import BoundedList, Choice, Flag, Input, Output, WholeNumber
from yaniv_api.core.api.views import PublicView
from yaniv_api.core.http.routes import route
from yaniv_api.core.types import Json

Field = serializers.Field[Any, Any, Any, Any]


class ReductionInput(Input):
    """A total that drops when a player lands on it exactly."""

    at = WholeNumber(1, 1000, help_text="The exact total.")
    to = WholeNumber(0, 999, help_text="What it drops to.")


def _field(option: Option, required: bool) -> Field:
    common: dict[str, Any] = {"required": required, "help_text": option.description}
    low, high = option.minimum or 0, option.maximum or 0
    match option.type:
        case "integer":
            return WholeNumber(low, high, allow_null=option.nullable, **common)
        case "boolean":
            return Flag(**common)
        case "choice":
            return Choice(option.choices, **common)
        case "reductions":
            return BoundedList(ReductionInput(), high, **common)


class RulesInput(Input):
    """Name a preset, set options, or both. `GET /rules` gives the defaults."""

    def get_fields(self) -> dict[str, Field]:
        options = {option.name: _field(option, required=False) for option in OPTIONS}
        return {"preset": Choice(PRESETS, required=False), **options}


class RulesSerializer(Output):
    """A match's house rules, with every option filled in."""

    def get_fields(self) -> dict[str, Field]:
        return {option.name: _field(option, required=True) for option in OPTIONS}


class RuleOptionSerializer(Output):
    """One option, described well enough to build a form from."""

    name = serializers.CharField()
    label = serializers.CharField(help_text="Its short name.")  # type: ignore[assignment]
    type = serializers.ChoiceField(["integer", "boolean", "choice", "reductions"])
    description = serializers.CharField(help_text="In the language of `Accept-Language`.")
    default = serializers.JSONField(help_text="Of the option's own type.")
    minimum = serializers.IntegerField(allow_null=True)
    maximum = serializers.IntegerField(allow_null=True)
    choices = serializers.ListField(child=serializers.CharField())
    value_labels = serializers.DictField(
        child=serializers.CharField(), help_text="What each choice, and `null`, is called."
    )
    nullable = serializers.BooleanField()
    affects_scoring = serializers.BooleanField(help_text="False if a scorecard can ignore it.")


class RuleBookSerializer(Output):
    """Every house rule that the server knows."""

    defaults = RulesSerializer()
    presets = serializers.DictField(child=RulesSerializer())
    options = RuleOptionSerializer(many=True)


def _translated(option: Option) -> Json:
    return vars(option) | {
        "label": gettext(option.label),
        "description": gettext(option.description),
        "value_labels": {value: gettext(label) for value, label in option.value_labels.items()},
    }


def rule_book() -> Json:
    """In the active language."""
    defaults = Rules().to_json()
    options = [_translated(each) | {"default": defaults[each.name]} for each in OPTIONS]
    presets = {name: rules.to_json() for name, rules in PRESETS.items()}
    return {"defaults": defaults, "presets": presets, "options": options}


class RulesView(PublicView):
    @route("get_rules", tags=["scoring"], responses=RuleBookSerializer)
    def get(self, request: Request) -> Response:
        """The default rules, the presets, and each option's range and meaning."""
        return Response(rule_book())
