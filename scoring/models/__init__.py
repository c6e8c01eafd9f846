"""Every table of `scoring`. Groups, changes and links keep their own app labels and migrations."""

from scoring.models.changes import Change, ChangeType
from scoring.models.groups import (
    Corrections,
    Group,
    GroupMember,
    GroupRole,
    Heading,
    Merge,
    PastClaim,
    Payment,
    Person,
    Season,
)
from scoring.models.links import PublicLink
from scoring.models.matches import Event, Kind, LeftOut, Match, Member, Role, Round, Seat, Status

__all__ = [
    "Change",
    "ChangeType",
    "Corrections",
    "Event",
    "Group",
    "GroupMember",
    "GroupRole",
    "Heading",
    "Kind",
    "LeftOut",
    "Match",
    "Member",
    "Merge",
    "PastClaim",
    "Payment",
    "Person",
    "PublicLink",
    "Role",
    "Round",
    "Season",
    "Seat",
    "Status",
]
