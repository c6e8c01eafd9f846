"""One round's moves, judged while the match goes on."""

from uuid import UUID

from django.utils.translation import gettext as _

from games.bots.verdict import SLIGHT_LOSS
from games.replay import replay_rounds
from games.review.judge.rounds import calls_before, judge_round
from games.review.view import present_decision
from games.services.playing import own_seat
from scoring.matches.loaded import LoadedMatch
from scoring.models import Status
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

PUBLIC_OF_A_TURN = ("seat", "discard", "draw", "slapped")


def present_round_review(loaded: LoadedMatch, user_id: UUID, number: int) -> Json:
    seat = own_seat(loaded, user_id).number
    has_company = any(not each.bot and each.number != seat for each in loaded.seats)
    if has_company and loaded.match.status != Status.FINISHED:
        detail = _("With other people at the table, moves are reviewed once the game is over.")
        raise Problem(Code.MATCH_NOT_FINISHED, detail)
    if not 1 <= number <= loaded.match.round_count:
        raise Problem(Code.NOT_FOUND, _("That round has not been played to its end."))
    played, names = next(replay_rounds(loaded, number)), [each.name for each in loaded.seats]
    verdicts = judge_round(loaded.rules, played, calls_before(loaded.sheet, number), seat)
    decisions = [present_decision(each.decision, names) for each in verdicts if each.decision]
    costly = [each for each in decisions if each["loss"] >= SLIGHT_LOSS]
    steps = played["steps"]
    return {
        "seat": seat,
        "seats_in": [place for place, hand in enumerate(steps[0]["table"]["hands"]) if hand],
        "turns": [
            {"step": place, **{key: step[key] for key in PUBLIC_OF_A_TURN}}
            for place, step in enumerate(steps)
            if step["type"] == "turn"
        ],
        "decisions": decisions,
        "costliest": max(costly, key=lambda each: each["loss"], default=None),
    }
