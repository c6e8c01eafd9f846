"""Bringing matches into a group, and taking them out. The caller holds their locks."""

from collections.abc import Sequence
from uuid import UUID

from django.conf import settings
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils.translation import gettext as _

from scoring import quotas
from scoring.matches import access, bulk
from scoring.matches.audit import log
from scoring.matches.loaded import LoadedMatch
from scoring.models import (
    Change,
    ChangeType,
    Group,
    GroupMember,
    Kind,
    Match,
    Member,
    Person,
    PublicLink,
    Role,
    Seat,
    Status,
)
from scoring.people import matching
from scoring.people.in_history import People
from scoring.people.roster import Roster
from yaniv_api.accounts.models import User
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json


def bring_in(
    member: GroupMember, ids: Sequence[UUID], choices: Sequence[Json] = (), dry_run: bool = False
) -> Json:
    """Each player, as the member's own history knows them, becomes a person on the roster."""
    group, people = member.group, People(member.user_id)
    seats = _seats_by_match(member.user_id, ids)
    new = _new_to(group, [own[0].match for own in seats.values()])
    newcomers: dict[str, matching.Newcomer] = {}
    for match in new:
        for key, seat in zip(people.behind(seats[match.id]), seats[match.id], strict=True):
            matching.gather(newcomers, key, people.identity(key), seat)
    for key, newcomer in newcomers.items():
        newcomer.name = people.names.get(key, newcomer.name)
    roster = Roster(group)
    found = matching.assign(roster, list(newcomers.values()), _chosen(roster, newcomers, choices))
    answer = {
        "added": len(new),
        "skipped": len(seats) - len(new),
        "people": [
            _present(roster, k, each, found[each], dry_run) for k, each in newcomers.items()
        ],
    }
    if not dry_run:
        roster.save()
        matching.seat_people(found)
        coming = Match.objects.filter(pk__in=[match.id for match in new])
        log.note_moves(coming, member.user, None, group)
        Change.objects.filter(match__in=coming).exclude(type=ChangeType.GROUP_CHANGED).update(
            group=group
        )
        _move(coming, group)
        if not member.person_id and (own := newcomers.get(people.own_key)):
            member.person = found[own]
            member.save(update_fields=["person"])
    return answer


def take_out(group: Group, match_id: UUID, by: User) -> None:
    log.note_moves(going := Match.objects.filter(pk=match_id), by, group, None)
    release(going, by)


def release(matches: QuerySet[Match], by: User) -> None:
    """Take matches out of their group. Any that would be left with no keeper become the user's."""
    played_here = Q(kind=Kind.GAME, origin_id=None)
    ownerless = matches.exclude(played_here).exclude(members__role=Role.OWNER)
    ownerless.exclude(import_id=None).update(import_id=None)
    by.memberships.filter(match__in=ownerless).update(role=Role.OWNER, lapsed=False)
    deserted = matches.filter(played_here, members=None)
    for role, kept in ((Role.OWNER, ownerless), (Role.SPECTATOR, deserted)):
        bulk.insert_for_each(kept, Member(user=by, role=role), played_at=F("played_at"))
    Seat.objects.filter(match__in=matches).update(person=None)
    Change.objects.filter(match__in=matches).update(group=None)
    codes = list(PublicLink.objects.filter(match__in=matches).values_list("pk", flat=True))
    _move(matches, None)
    access.end_links(PublicLink.objects.filter(pk__in=codes))


def origins(matches: QuerySet[Match]) -> set[UUID]:
    """A match and its imported copies are one match, which a group or a user holds once."""
    return set(matches.values_list(Coalesce("origin_id", "id"), flat=True))


def _move(matches: QuerySet[Match], to: Group | None) -> None:
    data = {"group": to and str(to.id)}
    changes = {"group": to, "group_changes": F("group_changes") + 1, "subscribed": None}
    bulk.emit(matches, "group_changed", data, **changes)


def _seats_by_match(user_id: UUID, ids: Sequence[UUID]) -> dict[UUID, list[Seat]]:
    """Oldest first, once each match is known to be the user's to bring."""
    own = {m.match_id: m for m in Member.objects.filter(user=user_id, match__in=ids)}
    matches = Match.objects.filter(pk__in=own).order_by("played_at", "created_at", "id")
    seats = {match.id: list(match.seats.all()) for match in matches.prefetch_related("seats")}
    for index, match_id in enumerate(ids):
        path = ("ids", index)
        if match_id not in seats:
            detail = _("This match is not in your history.")
            raise Problem.at(path, "not_found", detail, Code.NOT_FOUND)
        loaded = LoadedMatch(seats[match_id][0].match)
        loaded.note_member(user_id, own[match_id])
        access.require(loaded, user_id, access.Right.BRING_IN, path)
    return seats


def _new_to(group: Group, matches: Sequence[Match]) -> list[Match]:
    held, new = origins(group.matches.all()), []
    for match in matches:
        if match.group_id not in (None, group.id):
            detail = _("%(match)s is in another group. Take it out of that one first.")
            raise Problem(Code.ALREADY_IN_GROUP, detail % {"match": _label(match)})
        if (origin := match.origin_id or match.id) in held:
            continue
        if match.kind == Kind.GAME and not match.origin_id and match.status != Status.FINISHED:
            raise Problem(Code.MATCH_NOT_FINISHED, _("This game is not over yet."))
        if settings.RATE_LIMITS and match.group_changes >= quotas.MAX_GROUP_CHANGES:
            detail = _("%(match)s has gone in and out of groups %(most)s times.")
            values = {"match": _label(match), "most": quotas.MAX_GROUP_CHANGES}
            raise Problem(Code.LIMIT_REACHED, detail % values)
        held.add(origin)
        new.append(match)
    return new


def _label(match: Match) -> str:
    return match.title or ", ".join(seat.name for seat in match.seats.all())


def _chosen(
    roster: Roster, newcomers: dict[str, matching.Newcomer], choices: Sequence[Json]
) -> dict[matching.Newcomer, Person]:
    """A choice for someone who is in none of the matches is idle, so that a retry still works."""
    return {
        newcomers[choice["player_key"]]: (
            roster.get(choice["person"], ["people", index, "person"])
            if choice.get("person")
            else roster.find_or_add(choice["name"])
        )
        for index, choice in enumerate(choices)
        if choice["player_key"] in newcomers
    }


def _present(
    roster: Roster, key: str, newcomer: matching.Newcomer, person: Person, dry_run: bool
) -> Json:
    is_new, person = person in roster.added, roster.counts_as(person)
    return {
        "player_key": key,
        "name": newcomer.name,
        "matches": len(newcomer.seat_ids),
        "person": None if is_new and dry_run else person.id,
        "person_name": person.name,
        "new": is_new,
    }
