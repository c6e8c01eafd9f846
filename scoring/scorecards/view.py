from uuid import UUID

from scoring import access
from scoring.scorecards.lifecycle import present_deletion
from scoring.sheets import present_match
from scoring.table import Table
from yaniv_api.core.types import Json


def present_scorecard(table: Table, user_id: UUID) -> Json:
    match, role = table.match, access.role_of(table, user_id)
    claims = {seat.user_id: seat.number for seat in table.seats}
    scorer_code, viewer_code = access.codes_for(table, user_id)
    return present_match(match, table.seats, table.sheet) | {
        "role": role,
        "your_seat": claims.get(user_id),
        "codes": {"scorer": scorer_code, "viewer": viewer_code},
        "may": access.present_rights(table, user_id),
        "deletion": present_deletion(table, user_id),
        "members": [
            {"id": m.user_id, "name": m.user.name, "role": m.role, "seat": claims.get(m.user_id)}
            for m in table.members
        ],
    }
