"""A group's people in memory, and how a seat finds its person among them."""

from collections.abc import Collection, Iterable
from uuid import UUID

from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from scoring import quotas
from scoring.models import Group, Person
from scoring.people.identities import join
from scoring.people.names import fold_name, unused_name
from yaniv_api.core.errors.problems import Path, Problem


class Roster:
    """To add anyone, hold the group's lock from before it is read until `save`."""

    def __init__(self, group: Group) -> None:
        self.group = group
        self.people = {person.id: person for person in group.people.all()}
        self.added: list[Person] = []
        self._by_name = {person.folded_name: person for person in self.people.values()}

    @cached_property
    def merged(self) -> dict[str, str]:
        """The key of each person who was merged into another, and that other's key."""
        return join(merge.keys for merge in self.group.merges.all())

    def counts_as(self, person: Person) -> Person:
        key = self.merged.get(person.player_key)
        return self.people.get(UUID(key.removeprefix("person:")), person) if key else person

    def same_as(self, person: Person) -> list[Person]:
        """Them, and anyone who is merged with them."""
        kept = self.counts_as(person)
        return [each for each in self.people.values() if self.counts_as(each) == kept]

    def named(self, name: str) -> Person | None:
        person = self._by_name.get(fold_name(name))
        kept = person and self.counts_as(person)
        return kept if kept and person and kept.folded_name == person.folded_name else person

    def get(self, person_id: UUID, path: Path) -> Person:
        if person_id not in self.people:
            raise Problem.at(path, "unknown_person", _("That person is not on this roster."))
        return self.people[person_id]

    def add(self, name: str) -> Person:
        """A name that is taken gets a number after it."""
        quotas.PEOPLE.require_room(len(self.people))
        name = unused_name(name, self._by_name)
        last = next(reversed(self.people.values()), None)
        number = last.number + 1 if last else 0
        person = Person(group=self.group, name=name, folded_name=fold_name(name), number=number)
        self.people[person.id] = self._by_name[person.folded_name] = person
        self.added.append(person)
        return person

    def find_or_add(self, name: str, seated: Iterable[UUID | None] = ()) -> Person:
        """The person of that name. If they are at the table already, this is someone else."""
        person = self.named(name)
        return person if person and not self.is_among(person, seated) else self.add(name)

    def is_among(self, person: Person, seated: Iterable[UUID | None]) -> bool:
        others = (self.people[each] for each in seated if each in self.people)
        return self.counts_as(person) in map(self.counts_as, others)

    def require_unused(self, name: str, path: Path, but: Collection[Person] = ()) -> None:
        if (holder := self.named(name)) and holder not in but:
            detail = _("There is already a person called %(name)s.") % {"name": holder.name}
            raise Problem.at(path, "duplicate_name", detail)

    def save(self) -> None:
        if self.added:
            Person.objects.bulk_create(self.added)
            self.group.mark_changed()
            self.added = []
