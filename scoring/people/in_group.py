"""Who is behind a seat in a group's matches: its person, or the one that they were merged into."""

from uuid import UUID

from django.db.models import Q
from django.utils.functional import cached_property

from scoring.models import Group, Person, Seat
from scoring.people.identities import join
from scoring.people.in_history import People


class GroupPeople(People):
    """The same for every member, but for which person is their own."""

    group: Group
    columns = {"person": "person_id"}

    def __init__(self, group: Group, own_person_id: UUID | None = None) -> None:
        super().__init__(None)
        self.group, self.own_person_id = group, own_person_id

    @cached_property
    def own_key(self) -> str:
        key = f"person:{self.own_person_id}"
        return self.heads.get(key, key)

    @cached_property
    def people(self) -> dict[str, Person]:
        return {person.player_key: person for person in self.group.people.all()}

    @cached_property
    def roster(self) -> list[Seat]:
        bots = Seat.objects.filter(match__group=self.group).exclude(bot="").order_by("name")
        return [
            *(Seat(person=p, name=p.name, folded_name=p.folded_name) for p in self.people.values()),
            *(Seat(**row) for row in bots.values("bot", "folded_name", "name").distinct()),
        ]

    @cached_property
    def heads(self) -> dict[str, str]:
        return join(self.group.merges.values_list("kept_key", "merged_key"))

    def name_of(self, key: str) -> str | None:
        return self.people[key].name if key in self.people else None

    def _seats_named(self, name: str) -> Q:
        key = next((key for key, each in self.people.items() if each.folded_name == name), None)
        return self._seats(key) if key else Q(folded_name=name)

    def _seats(self, key: str) -> Q:
        kind, _colon, rest = key.partition(":")
        return self._seats_named(rest) if kind == "name" else super()._seats(key)
