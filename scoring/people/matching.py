"""Which person each player becomes, when matches from elsewhere enter a group."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import UUIDField
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from scoring.models import Person, Seat
from scoring.people.identities import identity_of
from scoring.people.roster import Roster
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem

SEATS_AT_A_TIME = 10_000


@dataclass(eq=False)
class Newcomer:
    """One player of the matches that are coming in."""

    # As in their latest match.
    name: str
    # None if a name is all that is known of them.
    identity: UUID | None
    seat_ids: list[int] = field(default_factory=list)
    match_ids: set[UUID] = field(default_factory=set)


def gather(newcomers: dict[str, Newcomer], key: str, identity: UUID | None, seat: Seat) -> None:
    """Call it for each stored seat, oldest first. Bots stay bots."""
    if not seat.bot:
        newcomer = newcomers.setdefault(key, Newcomer(seat.name, identity))
        newcomer.name = seat.name
        newcomer.seat_ids.append(seat.pk)
        newcomer.match_ids.add(seat.match_id)


def seat_people(found: Mapping[Newcomer, Person]) -> None:
    for newcomer, person in found.items():
        for first in range(0, len(newcomer.seat_ids), SEATS_AT_A_TIME):
            some = newcomer.seat_ids[first : first + SEATS_AT_A_TIME]
            Seat.objects.filter(pk__in=some).update(person=person)


class Assignment:
    """The people found so far."""

    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.found: dict[Newcomer, Person] = {}
        self._became: dict[Person, list[Newcomer]] = defaultdict(list)

    def settle(self, newcomer: Newcomer, person: Person) -> None:
        self.found[newcomer] = person
        self._became[self.roster.counts_as(person)].append(newcomer)

    def shares_a_table(self, newcomer: Newcomer, person: Person) -> bool:
        others = self._became[self.roster.counts_as(person)]
        return any(other.match_ids & newcomer.match_ids for other in others)

    def by_name(self, newcomer: Newcomer) -> Person:
        """Never one person for two who shared a table, or whose identities differ."""
        named = self.roster.named(newcomer.name)
        if not named or self.shares_a_table(newcomer, named):
            return self.roster.add(newcomer.name)
        taken = newcomer.identity and any(other.identity for other in self._became[named])
        return self.roster.add(newcomer.name) if taken else named


def assign(
    roster: Roster, newcomers: Sequence[Newcomer], chosen: Mapping[Newcomer, Person] | None = None
) -> dict[Newcomer, Person]:
    """Give each the person who was chosen, the one known, the one so named, or a new one."""
    so_far, known = Assignment(roster), _known(roster)
    for newcomer, person in (chosen or {}).items():
        if so_far.shares_a_table(newcomer, person):
            detail = _("Two players of one match cannot both be %(name)s.") % {"name": person.name}
            raise Problem.at(["people"], "shared_table", detail, Code.SHARED_TABLE)
        so_far.settle(newcomer, person)
    for newcomer in newcomers:
        same = None if newcomer in so_far.found else known.get(newcomer.identity)
        if same and not so_far.shares_a_table(newcomer, same):
            so_far.settle(newcomer, same)
    for newcomer in newcomers:
        if newcomer not in so_far.found:
            so_far.settle(newcomer, so_far.by_name(newcomer))
    return so_far.found


def _known(roster: Roster) -> dict[UUID | None, Person]:
    """By identity: who has sat as each person, who claims each, and the people themselves."""
    group = roster.group
    seats = Seat.objects.filter(match__group=group).annotate(
        account=Coalesce("user", "former_user", output_field=UUIDField())
    )
    sure = seats.exclude(account=None, identity=None)
    sat = sure.values_list("account", "identity", "person").order_by("person").distinct()
    known: dict[UUID | None, UUID | None] = {}
    for user_id, identity, person_id in sat:
        known[identity] = known[user_id and identity_of(f"user:{user_id}")] = person_id
    for user_id, person_id in group.members.exclude(person=None).values_list("user", "person"):
        known[identity_of(f"user:{user_id}")] = person_id
    known |= {identity_of(person.player_key): person.id for person in roster.people.values()}
    return {who: roster.people[its] for who, its in known.items() if who and its}
