from uuid import UUID

from django.utils.translation import gettext as _

from games.bots import hint
from games.engine import Turn, card_code, card_codes
from games.services import playing
from games.thinking import thinkers
from scoring.table import Table
from yaniv_api.core.error_codes import Code
from yaniv_api.core.problems import Problem
from yaniv_api.core.types import Json


def advise(table: Table, user_id: UUID) -> Json:
    seat, game = playing.playing_seat(table, user_id).number, table.match.game
    if not game.hints:
        raise Problem(Code.HINTS_DISABLED, _("This table plays without hints."))
    if game.turn_seat != seat:
        raise Problem(Code.NOT_YOUR_TURN, _("It is not your turn."))
    names = [each.name for each in table.seats]
    advice = thinkers.submit(hint, playing.position(table, seat), names).result()
    turn = advice.move if isinstance(advice.move, Turn) else None
    return {
        "yaniv": turn is None,
        "discard": card_codes(turn.discard) if turn else None,
        "draw": card_code(turn.draw) if turn else None,
        "slapdown": turn.slapdown if turn else False,
        "assaf_chance": advice.assaf_chance,
        "reasons": [{"code": code, "text": message.render(_)} for code, message in advice.reasons],
        "version": table.match.version,
    }
