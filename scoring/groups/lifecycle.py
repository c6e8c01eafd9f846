"""A group as a whole: making, changing and deleting."""

from collections.abc import Sequence
from uuid import UUID
from zoneinfo import ZoneInfo

from scoring.groups import matches, members, people
from scoring.matches.audit import log, snapshots
from scoring.models import ChangeType, Group, GroupMember, GroupRole, Match
from scoring.people.roster import Roster
from scoring.rules import Rules
from yaniv_api.accounts.models import User
from yaniv_api.core.types import Json


def create(
    owner: User,
    name: str,
    names: Sequence[str] = (),
    rules: Json | None = None,
    tz: ZoneInfo | None = None,
    match_id: UUID | None = None,
    **details: Json | None,
) -> GroupMember:
    """With a match, its players, rules and stake are the group's first, and it is brought in."""
    first = Match.objects.filter(pk=match_id, members__user=owner).first() if match_id else None
    start = Rules.from_json(first.rules) if first else Rules()
    details.setdefault("stake", first.stake if first else None)
    group = Group.objects.create(
        name=name, rules=start.changed(rules or {}).to_json(), tz=str(tz or "UTC"), **details
    )
    member = members.add(group, owner, GroupRole.OWNER)
    people.add_all(Roster(group), names)
    if match_id:
        matches.bring_in(member, [match_id])
    return member


def change(owner: GroupMember, changes: Json) -> None:
    group, before = owner.group, snapshots.of_settings(owner.group)
    group.name, group.tz = changes.get("name", group.name), str(changes.get("tz", group.tz))
    group.rules = group.house_rules.changed(changes.get("rules", {})).to_json()
    group.corrections = changes.get("corrections", group.corrections)
    group.stake = changes.get("stake", group.stake)
    group.save()
    old, new = snapshots.differences(before, snapshots.of_settings(group))
    log.note_in_group(group, owner.user, ChangeType.SETTINGS_CHANGED, old, new)


def delete(owner: GroupMember) -> None:
    """Its matches stay with those who have them. Any that only the group had go to its owner."""
    matches.release(owner.group.matches.all(), owner.user)
    owner.group.delete()
