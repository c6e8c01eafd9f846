from uuid import UUID

from scoring.models import Role
from scoring.scorecards.lifecycle import present_deletion
from scoring.sheets import present_match
from scoring.table import Table
from yaniv_api.core.types import Json


def present_scorecard(table: Table, user_id: UUID) -> Json:
    match, role = table.match, table.role_of(user_id)
    claims = {seat.user_id: seat.number for seat in table.seats}
    # Not through a group: the code would still let them in after their removal from it.
    has_code = table.own_role_of(user_id) in (Role.OWNER, Role.SCORER)
    return present_match(match, table.seats, table.sheet) | {
        "role": role,
        "your_seat": claims.get(user_id),
        "codes": {
            "scorer": match.write_code if has_code else None,
            "viewer": match.read_code,
        },
        "deletion": present_deletion(table, user_id),
        "members": [
            {"id": m.user_id, "name": m.user.name, "role": m.role, "seat": claims.get(m.user_id)}
            for m in table.members
        ],
    }
