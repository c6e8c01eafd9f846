from collections.abc import Sequence
from uuid import UUID

from django.utils.translation import gettext as _

from games.review.judge.advice import Advice, advise, word_reasons
from games.review.judge.pricing import move_to_json
from games.services import playing
from scoring.matches.loaded import LoadedMatch
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json


def present_hint(loaded: LoadedMatch, user_id: UUID) -> Json:
    seat, game = playing.playing_seat(loaded, user_id).number, loaded.match.game
    if not game.hints:
        raise Problem(Code.HINTS_DISABLED, _("This table plays without hints."))
    if game.turn_seat != seat:
        raise Problem(Code.NOT_YOUR_TURN, _("It is not your turn."))
    advice = advise(playing.position(loaded, seat))
    return {
        **move_to_json(advice.move),
        "slapdown": getattr(advice.move, "slapdown", False),
        **present_advice(advice, [each.name for each in loaded.seats]),
        "version": loaded.match.version,
    }


def present_advice(advice: Advice, names: Sequence[str]) -> Json:
    return {
        "moves": [each.to_json() for each in advice.moves],
        "assaf_chance": advice.assaf_chance,
        "reasons": word_reasons(advice.reasons, names, _),
    }
