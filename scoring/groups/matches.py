"""Bringing matches into a group, and taking them out. The caller holds their locks."""

from collections.abc import Sequence
from uuid import UUID

from django.conf import settings
from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring import queries, records
from scoring.groups import limits, matching
from scoring.groups.models import Group, GroupMember, Person
from scoring.groups.roster import Roster
from scoring.history.people import People
from scoring.models import Event, Kind, Match, Member, Role, Seat, Status
from scoring.rules import score
from yaniv_api.core import rows
from yaniv_api.core.error_codes import Code
from yaniv_api.core.live.notifications import announce_sweep
from yaniv_api.core.problems import Problem
from yaniv_api.core.types import Json


def bring_in(
    member: GroupMember, ids: Sequence[UUID], choices: Sequence[Json] = (), dry_run: bool = False
) -> Json:
    """Each player, as the member's own history knows them, becomes a person on the roster."""
    group, people = member.group, People(member.user_id)
    seats = _seats_by_match(member.user_id, ids)
    new = _new_to(group, [table[0].match for table in seats.values()])
    newcomers = matching.gather(
        (key, people.identity(key), seat)
        for match in new
        for key, seat in zip(people.behind(seats[match.id]), seats[match.id], strict=True)
    )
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
        _store_seats({match: seats[match.id] for match in new})
        _move(Match.objects.filter(pk__in=[match.id for match in new]), group)
        if not member.person_id and (own := newcomers.get(people.own_key)):
            member.person = found[own]
            member.save(update_fields=["person"])
    return answer


def take_out(member: GroupMember, match_id: UUID) -> None:
    match = member.group.matches.filter(pk=match_id)
    if not match.exists():
        raise Problem(Code.NOT_FOUND, _("That match is not in this group."))
    release(match, member.user_id)


def release(matches: QuerySet[Match], heir_id: UUID) -> None:
    """Take matches out of their group. The heir gets any that would be left with no keeper."""
    ownerless = matches.filter(kind=Kind.SCORECARD).exclude(members__role=Role.OWNER)
    heirs = [
        Member(match=match, user_id=heir_id, role=_keepers_role(match), played_at=match.played_at)
        for match in (*ownerless, *matches.filter(kind=Kind.GAME, members=None))
    ]
    Member.objects.bulk_create(
        heirs, update_conflicts=True, unique_fields=["match", "user"], update_fields=["role"]
    )
    Seat.objects.filter(match__in=matches).update(person=None)
    _move(matches, None)


def origins(group: Group) -> set[UUID]:
    """A match and its imported copies are one match, which a group holds once."""
    return set(group.matches.values_list(Coalesce("origin_id", "id"), flat=True))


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
        played = any(seat.user_id == user_id for seat in seats[match_id])
        if not played and own[match_id].role != Role.OWNER:
            detail = _("You can bring in only a match that you own or played.")
            raise Problem.at(path, "forbidden", detail, Code.FORBIDDEN)
    return seats


def _new_to(group: Group, matches: Sequence[Match]) -> list[Match]:
    held, new = origins(group), []
    for match in matches:
        if match.group_id not in (None, group.id):
            detail = _("%(match)s is in another group. Take it out of that one first.")
            raise Problem(Code.ALREADY_IN_GROUP, detail % {"match": _label(match)})
        if (origin := match.origin_id or match.id) in held:
            continue
        if match.kind == Kind.GAME and not match.origin_id and match.status != Status.FINISHED:
            raise Problem(Code.MATCH_NOT_FINISHED, _("This game is not over yet."))
        if settings.RATE_LIMITS and match.group_changes >= limits.MAX_GROUP_CHANGES:
            detail = _("%(match)s has gone in and out of groups %(most)s times.")
            values = {"match": _label(match), "most": limits.MAX_GROUP_CHANGES}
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
        "matches": len(newcomer.seats),
        "person": None if is_new and dry_run else person.id,
        "person_name": person.name,
        "new": is_new,
    }


def _store_seats(tables: dict[Match, list[Seat]]) -> None:
    """With their comebacks, which a match that was last scored by release 1.0 lacks."""
    rounds = queries.rounds_of([match.id for match in tables])
    for match, seats in tables.items():
        sheet = score(records.read_record(match, seats, rounds[match.id]))
        for seat in seats:
            seat.comeback = records.comeback(sheet, seat.number)
    Seat.objects.bulk_create(
        [seat for seats in tables.values() for seat in seats],
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["person", "comeback"],
    )


def _move(matches: QuerySet[Match], group: Group | None) -> None:
    """What `Table.emit` and `Table.save` do, for thousands of matches at once."""
    now, data = timezone.now(), {"group": group and str(group.id)}
    events = [
        Event(match_id=match_id, seq=version + 1, type="group_changed", at=now, public=data)
        for match_id, version in matches.values_list("id", "version")
    ]
    if events:
        rows.insert(events)
        counts = {name: F(name) + 1 for name in ("version", "group_changes")}
        matches.update(group=group, updated_at=now, **counts)
        announce_sweep()


def _keepers_role(match: Match) -> Role:
    return Role.SPECTATOR if match.kind == Kind.GAME and not match.origin_id else Role.OWNER
