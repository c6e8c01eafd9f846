"""A group as one member sees it."""

from django.db.models import Count, Max

from scoring.groups import seasons
from scoring.matches import access
from scoring.models import Group, GroupMember, GroupRole, Person, Season, Status
from scoring.people.roster import Roster
from yaniv_api.accounts.models import User
from yaniv_api.core.types import Json


def present_group(own: GroupMember) -> Json:
    group, roster = own.group, Roster(own.group)
    members = list(group.members.select_related("user"))
    all_seasons = list(group.seasons.all())
    current = seasons.current(all_seasons, group.today())
    claims = {
        member.user_id: roster.counts_as(roster.people[member.person_id]).id
        for member in members
        if member.person_id in roster.people
    }
    return present_summary(own) | {
        "version": group.version,
        "revision": revision_of_group(group),
        "rules": group.house_rules.to_json(),
        "stake": group.stake,
        "tz": group.tz,
        "corrections": group.corrections,
        "codes": {
            "member": None if own.role == GroupRole.VIEWER else group.write_code,
            "viewer": group.read_code,
        },
        "your_person": claims.get(own.user_id),
        "people": [present_person(roster, person) for person in roster.people.values()],
        "seasons": [present_season(season) for season in all_seasons],
        "current_season": current and current.id,
        "members": [
            {"id": m.user_id, "name": m.user.name, "role": m.role, "person": claims.get(m.user_id)}
            for m in members
        ],
    }


def revision_of_group(group: Group) -> str:
    """It changes whenever the figures may have, and costs far less than adding them up."""
    finished = group.matches.filter(status=Status.FINISHED)
    count, latest = finished.aggregate(Count("id"), Max("updated_at")).values()
    return f"{group.version}-{count}-{latest and latest.timestamp()}-{group.today()}"


def present_summary(own: GroupMember) -> Json:
    return {"id": own.group.id, "name": own.group.name, "role": own.role}


def present_person(roster: Roster, person: Person) -> Json:
    counts_as = roster.counts_as(person)
    return {
        "id": person.id,
        "name": person.name,
        "player_key": person.player_key,
        "archived": person.archived,
        "merged_into": None if counts_as == person else counts_as.id,
    }


def present_season(season: Season) -> Json:
    return {"id": season.id, "name": season.name, "since": season.since, "until": season.until}


def present_inheritance(user: User) -> Json:
    """What deleting their account would do to the groups that they own."""
    owned = user.group_memberships.filter(role=GroupRole.OWNER).select_related("group")
    heirs = {own.group: access.heir_of_group(own) for own in owned}
    return {
        "groups": [
            {
                "id": group.id,
                "name": group.name,
                "heir": heir and {"id": heir.user_id, "name": heir.user.name, "role": heir.role},
            }
            for group, heir in heirs.items()
        ]
    }
