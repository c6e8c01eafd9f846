"""A group in an export, and imported matches entering a group."""

from collections.abc import Iterable
from dataclasses import replace
from uuid import UUID

from scoring import quotas
from scoring.matches.audit import log, snapshots
from scoring.models import ChangeType, Group, Person, Season, Seat
from scoring.people import headings, matching
from scoring.people.identities import identity_of
from scoring.people.names import fold_name
from scoring.people.roster import Roster
from scoring.transfer import payments
from yaniv_api.accounts.models import User
from yaniv_api.core.types import Json


def describe(group: Group) -> Json:
    """Two people who were merged are one in the file."""
    roster = Roster(group)
    return {
        "name": group.name,
        "tz": group.tz,
        "rules": group.house_rules.to_json(),
        **({"stake": group.stake} if group.stake else {}),
        "people": [
            {"identity": identity_of(each.player_key), "name": each.name, "archived": each.archived}
            for each in roster.people.values()
            if roster.counts_as(each) == each
        ],
        "seasons": list(group.seasons.values("name", "since", "until")),
    }


def note_players(played: dict[str, matching.Newcomer], seats: Iterable[Seat]) -> None:
    for seat in seats:
        matching.gather(played, _key(seat.identity, seat.name), seat.identity, seat)


def take_in(
    group: Group,
    by: User,
    played: dict[str, matching.Newcomer],
    described: Json | None,
    import_id: UUID | None,
    ties: headings.Ties | None,
) -> None:
    """Give imported seats their people, and add what the group lacks of the one `described`."""
    described, roster = described or {}, Roster(group)
    listed = {_key(e.get("identity"), e["name"]): e for e in described.get("people", ())}
    newcomers = {
        key: matching.Newcomer(each["name"], each.get("identity")) for key, each in listed.items()
    }
    for key, player in played.items():
        newcomers[key] = replace(player, name=newcomers.get(key, player).name)
    found = matching.assign(roster, list(newcomers.values()), _tied(roster, newcomers, ties))
    for key, each in listed.items():
        if (person := found[newcomers[key]]) in roster.added:
            person.archived = each.get("archived", False)
    for person in roster.added:
        person.import_id = import_id
    roster.save()
    matching.seat_people(found)
    if described:
        _adopt(group, by, described)
        known = {str(newcomer.identity): person for newcomer, person in found.items()}
        payments.take_in(group, by, described.get("payments", ()), known)


def _tied(
    roster: Roster, newcomers: dict[str, matching.Newcomer], ties: headings.Ties | None
) -> dict[matching.Newcomer, Person]:
    """Only a sheet has `ties`."""
    if ties is None:
        return {}
    tied = headings.tied_people(roster, ties)
    headings.remember(roster, ties)
    return {it: tied[fold_name(it.name)] for it in newcomers.values() if fold_name(it.name) in tied}


def _key(identity: object, name: str) -> str:
    return f"imported:{identity}" if identity else f"name:{fold_name(name)}"


def _adopt(group: Group, by: User, described: Json) -> None:
    """A group that has not started yet takes the file's time zone, rules and stake too."""
    seasons = list(group.seasons.all())
    if not seasons and not group.matches.exists():
        before = snapshots.of_settings(group)
        group.tz = str(described.get("tz", group.tz))
        group.rules = group.house_rules.changed(described.get("rules", {})).to_json()
        group.stake = described.get("stake", group.stake)
        group.save()
        old, now = snapshots.differences(before, snapshots.of_settings(group))
        log.note_in_group(group, by, ChangeType.SETTINGS_CHANGED, old, now)
    names = {fold_name(season.name) for season in seasons}
    new = [each for each in described.get("seasons", ()) if fold_name(each["name"]) not in names]
    if new:
        quotas.SEASONS.require_room(len(seasons) + len(new) - 1)
        for season in Season.objects.bulk_create(Season(group=group, **each) for each in new):
            log.note_in_group(group, by, ChangeType.SEASON_ADDED, None, snapshots.of_season(season))
    group.mark_changed()
