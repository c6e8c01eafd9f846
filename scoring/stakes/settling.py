"""Who owes whom, in one currency. Nothing here runs a query. The phone's `stakes.js` mirrors it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scoring.models.stakes import StakePer


class Finish(NamedTuple):
    total: int
    won: bool


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: int


def winnings(per: str, amount: int, finishes: Sequence[Finish]) -> list[int]:
    """For those who took part, in seat order. They add up to 0."""
    winners = [seat for seat, each in enumerate(finishes) if each.won]
    if not winners:
        return [0] * len(finishes)
    best = min(finishes[seat].total for seat in winners)
    amounts = [
        0 if won else -amount * (1 if per == StakePer.MATCH else max(total - best, 0))
        for total, won in finishes
    ]
    share, remainder = divmod(-sum(amounts), len(winners))
    for order, seat in enumerate(winners):
        amounts[seat] = share + (order < remainder)
    return amounts


def transfers(balances: Mapping[str, int]) -> list[Transfer]:
    """Each clears someone, and the last clears two. Any other that clears two comes first."""
    owing = {person: -amount for person, amount in balances.items() if amount < 0}
    owed = {person: amount for person, amount in balances.items() if amount > 0}
    found = []
    while owing:
        by_amount = {amount: person for person, amount in reversed(owed.items())}
        exact = next((person for person, amount in owing.items() if amount in by_amount), None)
        payer = exact or max(owing, key=owing.__getitem__)
        payee = by_amount[owing[payer] if exact else max(by_amount)]
        found.append(Transfer(payer, payee, amount := min(owing[payer], owed[payee])))
        for side, person in ((owing, payer), (owed, payee)):
            side[person] -= amount
            if not side[person]:
                del side[person]
    return found
