"""The names in a group's score sheets that stand for someone who is called something else."""

from collections.abc import Mapping
from uuid import UUID

from scoring import quotas
from scoring.models import Heading, Person
from scoring.people.names import fold_name
from scoring.people.roster import Roster

# By a name as a sheet has it. None unties it.
Ties = Mapping[str, UUID | None]


def tied_people(roster: Roster, given: Ties) -> dict[str, Person]:
    """By folded name: those that are remembered, and those given now."""
    ties: dict[str, UUID | None] = dict(roster.group.headings.values_list("folded_name", "person"))
    ties |= {fold_name(name): person_id for name, person_id in given.items()}
    return {name: roster.get(its, ["person"]) for name, its in ties.items() if its}


def remember(roster: Roster, given: Ties) -> None:
    """Under the group's lock."""
    ties = {fold_name(name): person_id for name, person_id in given.items()}
    roster.group.headings.filter(folded_name__in=ties).delete()
    if any(ties.values()):
        quotas.HEADINGS.require_room(roster.group.headings.count())
    Heading.objects.bulk_create(
        Heading(group=roster.group, folded_name=name, person_id=person_id)
        for name, person_id in ties.items()
        if person_id
    )
