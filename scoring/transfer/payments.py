"""A group's payments in its export, so that its balances come out the same elsewhere."""

from collections.abc import Mapping, Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from scoring import quotas
from scoring.matches.audit import log
from scoring.models import ChangeType, Group, Payment, Person
from scoring.people.in_group import GroupPeople
from yaniv_api.accounts.models import User
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

SIDE = "A person's `identity`, or a bot's `player_key`."


def describe(people: GroupPeople) -> list[Json]:
    def side(key: str) -> object:
        return people.identity(key) or key

    return [
        {
            "id": each.origin_id or each.id,
            "payer": str(side(each.payer_key)),
            "payee": str(side(each.payee_key)),
            "currency": each.currency,
            "amount": each.amount,
            "created_at": each.created_at,
        }
        for each in people.group.payments.all()
    ]


def take_in(group: Group, by: User, listed: Sequence[Json], people: Mapping[str, Person]) -> None:
    """Those that the group does not have. `people` are by their identities in the file."""

    def key(index: int, side: str) -> str:
        who = listed[index][side]
        if who not in people and not who.startswith("bot:"):
            detail = _("That person is not on this roster.")
            raise Problem.at(["group", "payments", index, side], "unknown_person", detail)
        return people[who].player_key if who in people else str(who)

    held = {origin or own for own, origin in group.payments.values_list("id", "origin_id")}
    new: dict[UUID, Payment] = {
        each["id"]: Payment(
            group=group,
            origin_id=each["id"],
            payer_key=key(index, "payer"),
            payee_key=key(index, "payee"),
            **{field: each[field] for field in ("currency", "amount", "created_at")},
        )
        for index, each in enumerate(listed)
        if each["id"] not in held
    }
    if new:
        quotas.PAYMENTS.require_room(len(held) + len(new) - 1)
        Payment.objects.bulk_create(new.values())
        log.note_in_group(group, by, ChangeType.PAYMENTS_IMPORTED, None, {"payments": len(new)})
