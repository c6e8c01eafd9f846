"""Who is behind a seat in a group's matches: its person, or the one that they were merged into."""

from uuid import UUID

from django.utils.functional import cached_property

from scoring.models import Group, Person, Seat
from scoring.people.identities import join, kind_of, with_linked
from scoring.people.in_history import People


class GroupPeople(People):
    """The same for every member, but for which person is their own."""

    group: Group
    columns = {"person_id": "person"}

    def __init__(self, group: Group, own_person_id: UUID | None = None) -> None:
        super().__init__(None)
        self.group, self.own_person_id = group, own_person_id

    @cached_property
    def own_key(self) -> str:
        key = f"person:{self.own_person_id}"
        return self.head_of(key)

    @cached_property
    def own_people(self) -> set[UUID]:
        if not self.own_person_id:
            return set()
        own = with_linked([self.own_key], self.heads)
        return {UUID(key.removeprefix("person:")) for key in own}

    @cached_property
    def people(self) -> dict[str, Person]:
        return {person.player_key: person for person in self.group.people.all()}

    @cached_property
    def roster(self) -> list[Seat]:
        bots = Seat.objects.filter(match__group=self.group).exclude(bot="").order_by("-name")
        return [
            *(Seat(person=p, name=p.name, folded_name=p.folded_name) for p in self.people.values()),
            *(Seat(**row) for row in bots.values("bot", "folded_name", "name").distinct()),
        ]

    @cached_property
    def names(self) -> dict[str, str]:
        """The roster has them all, and needs no seat."""
        names = {key: person.name for key, person in self.people.items() if key not in self.heads}
        return names | {f"namesake:{p.id}": p.name for p in self.people.values()}

    @cached_property
    def heads(self) -> dict[str, str]:
        return join(self.group.merges.values_list("kept_key", "merged_key"))

    def name_of(self, key: str) -> str:
        if kind_of(key) != "bot":
            return super().name_of(key)
        return next((seat.name for seat in reversed(self.roster) if seat.player_key == key), key)
