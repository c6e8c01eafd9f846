"""Settlements. They are added up afresh, so a correction, a merge or a split shows at once."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from operator import attrgetter
from typing import Protocol

from django.db.models import F, Sum

from scoring.matches.loaded import LoadedMatch
from scoring.models import Seat, Status
from scoring.people.in_group import GroupPeople
from scoring.people.naming import Names
from scoring.stakes.settling import Finish, transfers, winnings
from yaniv_api.core.types import Json

# By currency, and then by player.
Balances = defaultdict[str, Counter[str]]


class Result(Protocol):
    total: int
    won: bool
    took_part: bool


def of_match(loaded: LoadedMatch) -> Json:
    match, seats, balances = loaded.match, loaded.seats, Balances(Counter)
    names = Names(seats)
    keys = list(map(names.key_of, seats))
    if match.stake and match.status == Status.FINISHED:
        _add(balances[match.stake_currency], match.stake_per, match.stake_amount, keys, seats)
    # Of two bots of one level, the first names them both.
    name_of = dict(zip(reversed(keys), reversed(names.at_table(seats, match)), strict=True))
    return _present(balances, name_of.__getitem__)


def of_group(people: GroupPeople) -> Json:
    group, balances = people.group, Balances(Counter)
    seats = Seat.objects.filter(match__group=group, match__status=Status.FINISHED)
    stakes = {name: F(f"match__stake_{name}") for name in ("per", "amount", "currency")}
    staked = seats.exclude(match__stake_per="").annotate(**stakes).order_by("match_id", "number")
    rows = staked.values_list(
        "match_id", "person_id", "bot", "total", "won", "took_part", *stakes, named=True
    )
    for _id, its_rows in groupby(rows, attrgetter("match_id")):
        first = (table := list(its_rows))[0]
        stored = (f"bot:{row.bot}" if row.bot else f"person:{row.person_id}" for row in table)
        keys = [people.head_of(key) for key in stored]
        _add(balances[first.currency], first.per, first.amount, keys, table)
    paid = group.payments.values_list("currency", "payer_key", "payee_key").annotate(Sum("amount"))
    for currency, payer, payee, amount in paid:
        balances[currency][people.head_of(payer)] += amount
        balances[currency][people.head_of(payee)] -= amount
    # So that one debt has one way of being paid, whatever order the matches came in.
    in_order = {currency: dict(sorted(each.items())) for currency, each in balances.items()}
    return _present(in_order, people.name_of)


def _add(
    balances: Counter[str], per: str, amount: int, keys: Iterable[str], seats: Iterable[Result]
) -> None:
    played = [(key, seat) for key, seat in zip(keys, seats, strict=True) if seat.took_part]
    amounts = winnings(per, amount, [Finish(seat.total, seat.won) for _key, seat in played])
    for (key, _seat), won in zip(played, amounts, strict=True):
        balances[key] += won


def _present(balances: Mapping[str, Mapping[str, int]], name_of: Callable[[str], str]) -> Json:
    currencies = sorted(balances)
    return {
        "balances": [
            {"player_key": key, "name": name_of(key), "currency": currency, "amount": amount}
            for currency in currencies
            for key, amount in sorted(balances[currency].items(), key=lambda pair: -pair[1])
            if amount
        ],
        "payments": [
            {"from": payer, "to": payee, "currency": currency, "amount": amount}
            for currency in currencies
            for payer, payee, amount in transfers(balances[currency])
        ],
    }
