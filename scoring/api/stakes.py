"""A stake, as matches and groups take and show it."""

from typing import Any

from django.utils.translation import gettext_lazy
from iso4217 import Currency as Iso4217
from rest_framework import serializers

from scoring.models.stakes import StakePer
from yaniv_api.core.api.fields import Choice, Input, Output, WholeNumber
from yaniv_api.core.text import plain

# With these, no sum is too large for JavaScript to hold exactly.
MAX_STAKE = 100_000_000
MAX_PAYMENT = 10**12
# Not gold, or the codes for testing and for no currency.
CURRENCIES = frozenset(each.code for each in Iso4217 if each.exponent is not None)
PER = "Each loser pays `amount` once, or for each point that they finish above the winner."
AMOUNT = "In the currency's minor units, as ISO 4217 has them: 250 is 2.50 ILS, but 250 JPY."
NEW_STAKE = "Null for none. Left out, it is its group's, if it has one."
CURRENCY = "An ISO 4217 code."


class Currency(serializers.CharField):
    default_error_messages = {
        "unknown_currency": gettext_lazy("Give a currency's code, such as ILS, JPY or USD.")
    }

    def __init__(self, withdrawn_too: bool = False) -> None:
        """An export must still open after one of its currencies has been withdrawn."""
        super().__init__(max_length=3, help_text=CURRENCY)
        self.withdrawn_too = withdrawn_too

    def to_internal_value(self, data: Any) -> str:
        code = plain(super().to_internal_value(data)).upper()
        could_be_one = len(code) == 3 and code.isascii() and code.isalpha()
        if code not in CURRENCIES and not (self.withdrawn_too and could_be_one):
            self.fail("unknown_currency")
        return code


class StakeInput(Input):
    """What a match is played for. No money moves here."""

    per = Choice(StakePer.values, help_text=PER)
    amount = WholeNumber(1, MAX_STAKE, help_text=AMOUNT)
    currency = Currency()


class StakeSerializer(Output):
    """What a match is played for."""

    per = serializers.ChoiceField(StakePer.values, help_text=PER)
    amount = serializers.IntegerField(help_text=AMOUNT)
    currency = serializers.CharField(help_text=CURRENCY)


def stake_field(help_text: str) -> StakeInput:
    return StakeInput(required=False, allow_null=True, help_text=help_text)


def shown_stake(help_text: str = "Null if it is not played for anything.") -> StakeSerializer:
    return StakeSerializer(allow_null=True, help_text=help_text)
