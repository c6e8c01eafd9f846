"""Who may do what. Every right over a match or a group is given, passed on and ended here.

A right comes from a role, and from nothing else. A claim on a seat or a person gives none.
"""

from scoring.matches.access.groups import EDITORS, EVERYONE, OWNER, admit, enter, require_role
from scoring.matches.access.losing import (
    end_links,
    end_links_of,
    expel,
    leave,
    matches_with_links,
    shut_out,
)
from scoring.matches.access.matches import (
    Right,
    codes_for,
    has_lapsed,
    is_editor,
    may,
    present_rights,
    require,
    require_not_lapsed,
    role_of,
)
from scoring.matches.access.passing_on import (
    counts_for_its_group,
    heir_of_group,
    heirs_of,
    may_own,
    plan_rematch,
)
from scoring.matches.access.undoing import needed_by_group, shared_with_others

__all__ = [
    "EDITORS",
    "EVERYONE",
    "OWNER",
    "Right",
    "admit",
    "codes_for",
    "counts_for_its_group",
    "end_links",
    "end_links_of",
    "enter",
    "expel",
    "has_lapsed",
    "heir_of_group",
    "heirs_of",
    "is_editor",
    "leave",
    "matches_with_links",
    "may",
    "may_own",
    "needed_by_group",
    "plan_rematch",
    "present_rights",
    "require",
    "require_not_lapsed",
    "require_role",
    "role_of",
    "shared_with_others",
    "shut_out",
]
