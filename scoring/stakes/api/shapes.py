"""What the routes of stakes take and give. `from` is a keyword, so it is added by name."""

from typing import Any

from rest_framework.serializers import CharField, DateTimeField, Field, IntegerField, UUIDField

from scoring.api.stakes import AMOUNT, CURRENCY, MAX_PAYMENT, Currency
from scoring.groups.api.inputs import GroupVersionInput
from scoring.people.names import MAX_KEY_LENGTH
from yaniv_api.core.api.fields import Output, WholeNumber
from yaniv_api.core.api.pagination import Page

Fields = dict[str, Field[Any, Any, Any, Any]]
WHO = "A `player_key`, a person's `id` or a name."


class NewPaymentInput(GroupVersionInput):
    """One that has been made. With `version`, two phones cannot both note it."""

    to = CharField(max_length=MAX_KEY_LENGTH, help_text=WHO)
    currency = Currency()
    amount = WholeNumber(1, MAX_PAYMENT, help_text=AMOUNT)

    def get_fields(self) -> Fields:
        return {"from": CharField(max_length=MAX_KEY_LENGTH, help_text=WHO), **super().get_fields()}


class BalanceSerializer(Output):
    """Where one player stands, in one currency."""

    player_key = CharField()
    name = CharField()
    currency = CharField(help_text=CURRENCY)
    amount = IntegerField(help_text="In minor units. Positive for someone who is owed.")


class DuePaymentSerializer(Output):
    """What one player should give another."""

    to = CharField(help_text="A `player_key`.")
    currency = CharField(help_text=CURRENCY)
    amount = IntegerField(help_text=AMOUNT)

    def get_fields(self) -> Fields:
        return {"from": CharField(help_text="A `player_key`."), **super().get_fields()}


class SettlementSerializer(Output):
    """Who owes what. In each currency the balances add up to 0."""

    balances = BalanceSerializer(many=True, help_text="Anyone who is level is left out.")
    payments = DuePaymentSerializer(
        many=True, help_text="They clear the balances: in each currency, fewer than those."
    )


class PaymentSerializer(DuePaymentSerializer):
    """One that has been made."""

    id = UUIDField()
    from_name = CharField()
    to_name = CharField()
    created_at = DateTimeField()


class PaymentPageSerializer(Page):
    """A page of payments, newest first."""

    results = PaymentSerializer(many=True)
