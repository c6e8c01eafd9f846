"""Saying that two players are one person, and taking it back."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from scoring import quotas
from scoring.groups.people import tell_apart
from scoring.history.filters import select
from scoring.matches import access
from scoring.matches.audit import log
from scoring.models import ChangeType, Group, Merge
from scoring.people import finding
from scoring.people.identities import KINDS, kind_of
from scoring.people.in_group import GroupPeople
from scoring.people.in_history import People
from scoring.people.roster import Roster
from yaniv_api.accounts.models import User
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json


def add(user: User, keys: Sequence[str], group_id: UUID | None = None) -> Merge:
    """In a group, the first is the one whose name stays."""
    people = GroupPeople(access.enter(user.pk, group_id).group) if group_id else People(user.pk)
    a, b = (_mergeable(people, keys, index) for index in (0, 1))
    if a == b:
        raise Problem.at(["keys", 1], "same_player", _("Choose two different players."))
    if select(people, {"player": [a, b]}).exists():
        detail = _("%(a)s and %(b)s have played in the same match, so they are two people.")
        raise Problem(Code.SHARED_TABLE, detail % {"a": people.name_of(a), "b": people.name_of(b)})
    quotas.MERGES.require_room(in_force(people).count())
    merge = Merge.objects.create(
        group=people.group,
        user_id=people.viewer_id,
        kept_key=people.head_of(a),
        merged_key=people.head_of(b),
    )
    if group := people.group:
        group.mark_changed()
        log.note_in_group(group, user, ChangeType.PLAYERS_MERGED, None, _snapshot(group, merge))
    return merge


def find(user_id: UUID, merge_id: UUID) -> Merge:
    """One of the user's own, or of any group. The caller admits them to that."""
    merge = Merge.objects.filter(pk=merge_id).first()
    if not merge or merge.user_id not in (None, user_id):
        raise Problem.not_found()
    return merge


def split(user: User, merge_id: UUID) -> None:
    merge = find(user.pk, merge_id)
    if not merge.group_id:
        merge.delete()
        return
    member = access.enter(user.pk, merge.group_id)
    group, merge = member.group, find(user.pk, merge_id)  # It may have been split meanwhile.
    group.mark_changed()
    log.note_in_group(group, user, ChangeType.PLAYERS_SPLIT, _snapshot(group, merge))
    merged_before = Roster(group).merged
    merge.delete()
    tell_apart(member, merged_before)


def in_force(people: People) -> QuerySet[Merge]:
    return (
        people.group.merges.all() if people.group else Merge.objects.filter(user=people.viewer_id)
    )


def present_merges(people: People, merges: Sequence[Merge]) -> list[Json]:
    names = {key: seat.name for seat in people.roster for key in people.keys_of(seat)}
    return [
        {
            "id": merge.id,
            "group": merge.group_id,
            "keys": merge.keys,
            "names": [names.get(key) for key in merge.keys],
            "created_at": merge.created_at,
        }
        for merge in merges
    ]


def _mergeable(people: People, keys: Sequence[str], index: int) -> str:
    key = finding.find(people, keys[index], ["keys", index])
    if kind_of(key) not in KINDS:
        detail = _("A bot or a namesake cannot be merged. Rename a namesake's seat instead.")
        raise Problem.at(["keys", index], "invalid", detail)
    return key


def _snapshot(group: Group, merge: Merge) -> Json:
    names = {person.player_key: person.name for person in group.people.all()}
    return {"keys": list(merge.keys), "names": [names.get(key) for key in merge.keys]}
