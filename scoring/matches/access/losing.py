"""What ends with a right: the roles, codes and public links that came of it.

The caller holds the locks of the group and its matches.
"""

from uuid import UUID

from django.db.models import Q, QuerySet

from scoring.matches import bulk
from scoring.matches.access.groups import EDITORS
from scoring.matches.access.matches import SCORERS, Right, may
from scoring.matches.loaded import LoadedMatch
from scoring.models import Group, GroupMember, Kind, Match, Member, PublicLink, Role
from yaniv_api.core.codes import new_code


def leave(member: GroupMember) -> None:
    """Before they go of their own accord. Only the codes that let them write are replaced."""
    writing = _given_by_group(member).filter(role__in=(*SCORERS, Role.PLAYER), lapsed=False)
    bulk.replace_codes(Match.objects.filter(pk__in=writing.values("match")), ["write_code"])
    _lapse(member)


def expel(member: GroupMember, readers_too: bool = True) -> None:
    """Before they are removed, or with `readers_too` off become a viewer."""
    _lapse(member)
    shut_out(member.group, readers_too)


def shut_out(group: Group, readers_too: bool = True) -> None:
    """Replace the codes to the group and to its matches, so that no old link leads back in."""
    names = ["write_code", "read_code"] if readers_too else ["write_code"]
    for name in names:
        setattr(group, name, new_code())
    group.save(update_fields=names)
    bulk.replace_codes(group.matches.all(), names)


def end_links_of(member: GroupMember) -> None:
    """And any link whose maker is not known, if it may have been theirs."""
    theirs = Q(maker=member.user_id)
    if member.role in EDITORS:
        theirs |= Q(maker=None)
    in_group = Q(group=member.group_id) | Q(match__group=member.group_id)
    PublicLink.objects.filter(theirs, in_group).delete()


def end_links(links: QuerySet[PublicLink]) -> None:
    """Those of these matches' links whose maker can no longer publish, or is not known."""
    for link in links.select_related("match"):
        assert link.match
        if not link.maker_id or not may(LoadedMatch(link.match), link.maker_id, Right.PUBLISH):
            link.delete()


def matches_with_links(user_id: UUID) -> list[QuerySet[Match]]:
    """Those whose public link can end when this user goes."""
    published = Match.objects.filter(public_link__isnull=False)
    return [
        published.filter(public_link__maker=user_id),
        published.filter(group__members__user=user_id),
    ]


def _lapse(member: GroupMember) -> None:
    """Their matches stay theirs, to read."""
    own = _given_by_group(member)
    own.filter(role__in=SCORERS, match__kind=Kind.SCORECARD).update(role=Role.VIEWER)
    own.filter(role=Role.OWNER).update(role=Role.SPECTATOR)  # The games that they imported.
    own.update(lapsed=True)
    end_links_of(member)


def _given_by_group(member: GroupMember) -> QuerySet[Member]:
    own = Member.objects.filter(user=member.user_id, match__group=member.group_id)
    return own if member.role in EDITORS else own.exclude(role=Role.OWNER)
