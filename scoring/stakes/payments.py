"""Noting that someone has paid, and taking that back."""

from contextlib import suppress
from uuid import UUID

from django.utils.translation import gettext as _

from scoring import quotas
from scoring.matches.audit import log
from scoring.models import ChangeType, Group, GroupMember, Payment
from scoring.people import finding
from scoring.people.in_group import GroupPeople
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json


def add(by: GroupMember, fields: Json) -> Payment:
    people = GroupPeople(by.group)
    payer, payee = (_key(people, fields[side], side) for side in ("from", "to"))
    if people.head_of(payer) == people.head_of(payee):
        raise Problem.at(["to"], "same_player", _("Choose two different players."))
    quotas.PAYMENTS.require_room(by.group.payments.count())
    payment = by.group.payments.create(
        payer_key=payer, payee_key=payee, currency=fields["currency"], amount=fields["amount"]
    )
    log.note_in_group(by.group, by.user, ChangeType.PAYMENT_ADDED, None, _snapshot(people, payment))
    return payment


def delete(by: GroupMember, payment_id: UUID) -> None:
    payment = find(by.group, payment_id)
    before = _snapshot(GroupPeople(by.group), payment)
    log.note_in_group(by.group, by.user, ChangeType.PAYMENT_DELETED, before)
    payment.delete()


def find(group: Group, payment_id: UUID) -> Payment:
    payment = group.payments.filter(pk=payment_id).first()
    if not payment:
        raise Problem(Code.NOT_FOUND, _("This group has no such payment."))
    return payment


def present_payment(people: GroupPeople, payment: Payment) -> Json:
    payer, payee = (people.head_of(key) for key in (payment.payer_key, payment.payee_key))
    return {
        "id": payment.id,
        "from": payer,
        "to": payee,
        "from_name": people.name_of(payer),
        "to_name": people.name_of(payee),
        "currency": payment.currency,
        "amount": payment.amount,
        "created_at": payment.created_at,
    }


def _key(people: GroupPeople, given: str, side: str) -> str:
    """A person's own, even if they are merged, so that it is theirs again after a split."""
    with suppress(ValueError):
        given = f"person:{UUID(given.rpartition(':')[2])}"
    return given if given in people.people else finding.find(people, given, side)


def _snapshot(people: GroupPeople, payment: Payment) -> Json:
    shown = present_payment(people, payment) | {"id": str(payment.id)}
    return {field: value for field, value in shown.items() if field != "created_at"}
