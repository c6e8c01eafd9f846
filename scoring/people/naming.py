"""What people are called now. A seat itself keeps the name that it was played under."""

from collections.abc import Collection, Sequence
from uuid import UUID

from scoring.models import Kind, Match, Merge, Person, Seat
from scoring.people.identities import join
from scoring.people.names import fold_name, unused_name
from yaniv_api.accounts.models import User


class Names:
    """For the seats that it is made with, in three queries at the most."""

    def __init__(self, seats: Collection[Seat]) -> None:
        self._people = _on_rosters({seat.person_id for seat in seats if seat.person_id})
        accounts = {seat.user_id for seat in seats if seat.user_id and not seat.person_id}
        self._accounts = User.objects.only("name", "renamed_at").in_bulk(accounts)

    def of(self, seat: Seat, match: Match) -> str:
        """As on its group's roster, or else as its account, or else as it was played."""
        if seat.person_id in self._people:
            return self._people[seat.person_id].name
        if not (account := self._accounts.get(seat.user_id)):
            return seat.name
        if account.renamed_at and account.renamed_at > (seat.renamed_at or match.created_at):
            return account.name
        # On a scorecard someone else chose the name, and a claim alone does not overrule them.
        played_here = match.kind == Kind.GAME and not match.origin_id
        is_other = fold_name(account.name) != seat.folded_name
        return account.name if played_here and is_other else seat.name

    def at_table(self, seats: Sequence[Seat], match: Match) -> list[str]:
        return distinct(seats, [self.of(seat, match) for seat in seats])

    def key_of(self, seat: Seat) -> str:
        """Its `player_key`, after its group's merges."""
        person = self._people.get(seat.person_id) if seat.person_id else None
        return person.player_key if person else seat.player_key


def present_names(seats: Sequence[Seat], match: Match) -> list[str]:
    return Names(seats).at_table(seats, match)


def distinct(seats: Sequence[Seat], names: Sequence[str]) -> list[str]:
    """A seat whose new name is taken at its table keeps the old one."""
    pairs, chosen = list(zip(seats, names, strict=True)), []
    taken = {seat.folded_name for seat, name in pairs if name == seat.name}
    for seat, name in pairs:
        if name != seat.name:
            name = unused_name(seat.name, taken) if fold_name(name) in taken else name
            taken.add(fold_name(name))
        chosen.append(name)
    return chosen


def _on_rosters(ids: Collection[UUID]) -> dict[UUID, Person]:
    """The person whom each counts as."""
    if not ids:
        return {}
    groups = Person.objects.filter(pk__in=ids).values("group")
    heads = join(Merge.objects.filter(group__in=groups).values_list("kept_key", "merged_key"))
    kept = {id: UUID(heads.get(f"person:{id}", f":{id}").partition(":")[2]) for id in ids}
    people = Person.objects.only("name").in_bulk(set(kept.values()))
    return {id: people[its] for id, its in kept.items() if its in people}
