from uuid import UUID

from scoring.matches import access
from scoring.matches.loaded import LoadedMatch
from scoring.matches.view import present_match
from scoring.scorecards.lifecycle import present_deletion
from yaniv_api.core.types import Json


def present_scorecard(loaded: LoadedMatch, user_id: UUID) -> Json:
    role = access.role_of(loaded, user_id)
    claims = {seat.user_id: seat.number for seat in loaded.seats}
    scorer_code, viewer_code = access.codes_for(loaded, user_id)
    return present_match(loaded, as_entered=True) | {
        "role": role,
        "your_seat": loaded.seat_in_history(user_id),
        "external_id": loaded.match.external_id_for(user_id),
        "codes": {"scorer": scorer_code, "viewer": viewer_code},
        "may": access.present_rights(loaded, user_id),
        "deletion": present_deletion(loaded, user_id),
        "members": [
            {"id": m.user_id, "name": m.user.name, "role": m.role, "seat": claims.get(m.user_id)}
            for m in loaded.members
        ],
    }
