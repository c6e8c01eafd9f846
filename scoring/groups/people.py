"""Editing a roster, and saying which person is me."""

from collections.abc import Container, Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from scoring.matches import access
from scoring.matches.audit import log, snapshots
from scoring.models import ChangeType, Group, GroupMember, Person
from scoring.people.names import fold_name, unused_name
from scoring.people.roster import Roster
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json


def add(group: Group, name: str) -> Person:
    roster = Roster(group)
    roster.require_unused(name, ["name"])
    person = roster.add(name)
    roster.save()
    return person


def add_all(roster: Roster, names: Sequence[str]) -> None:
    for index, name in enumerate(names):
        roster.require_unused(name, ["people", index, "name"])
        roster.add(name)
    roster.save()


def change(by: GroupMember, person_id: UUID, changes: Json) -> Person:
    """They may take the name of someone who is merged with them."""
    group, person = by.group, find(by.group, person_id)
    before = snapshots.of_person(person)
    if "name" in changes:
        roster = Roster(group)
        roster.require_unused(changes["name"], ["name"], but=roster.same_as(person))
        person.name, person.folded_name = changes["name"], fold_name(changes["name"])
    person.archived = changes.get("archived", person.archived)
    person.save()
    after = snapshots.of_person(person)
    log.note_in_group(group, by.user, ChangeType.PERSON_CHANGED, before, after)
    return person


def tell_apart(by: GroupMember, merged_before: Container[str]) -> None:
    """After a split. Of two who had come to share a name, the one who was merged gets a number."""
    roster = Roster(by.group)
    taken = {person.folded_name for person in roster.people.values()}
    holders: dict[str, Person] = {}
    for person in sorted(roster.people.values(), key=lambda it: it.player_key in merged_before):
        counts_as = roster.counts_as(person)
        if holders.setdefault(person.folded_name, counts_as) != counts_as:
            renamed = change(by, person.id, {"name": unused_name(person.name, taken)})
            taken.add(renamed.folded_name)


def remove(group: Group, person_id: UUID) -> None:
    person = find(group, person_id)
    if person.seats.exists() or person.player_key in group.keys_in_use():
        detail = _("%(name)s is in a match, a merge or a payment. Archive them instead.")
        raise Problem(Code.PERSON_IN_USE, detail % {"name": person.name})
    person.delete()


def claim(member: GroupMember, person_id: UUID) -> None:
    """It replaces any earlier claim of theirs, and nobody else's."""
    member.person = find(member.group, person_id)
    member.save(update_fields=["person"])


def release(member: GroupMember, person_id: UUID) -> None:
    """Undo the member's own claim. If they have none on this person, the owner undoes all."""
    roster = Roster(member.group)
    same = roster.same_as(find(member.group, person_id))
    claims = member.group.members.filter(person__in=same)
    if member.person_id in {each.id for each in same}:
        claims = claims.filter(pk=member.pk)
    elif claims.exists():
        access.require_role(member, access.OWNER)
    claims.update(person=None)


def find(group: Group, person_id: UUID) -> Person:
    person = group.people.filter(pk=person_id).first()
    if not person:
        raise Problem(Code.NOT_FOUND, _("That person is not on this roster."))
    return person
