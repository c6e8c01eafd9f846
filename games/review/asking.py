"""Put a question to a thinker for a request that waits."""

import logging
from collections.abc import Callable, Sequence

from django.utils.translation import gettext as _

from games.bots import Position
from games.review.judge.advice import Advice, word_reasons
from games.thinking import STALL_SECONDS, ThinkerLost, thinkers
from yaniv_api.core.errors.error_codes import Code
from yaniv_api.core.errors.problems import Problem
from yaniv_api.core.types import Json

logger = logging.getLogger(__name__)

# It covers the queue, and starting a process.
WAIT_SECONDS = 8


def ask(
    adviser: Callable[[Position], Advice], position: Position, stall_seconds: float = STALL_SECONDS
) -> Advice:
    thought = thinkers.submit(adviser, position, seconds=stall_seconds)
    try:
        return thought.result(WAIT_SECONDS)
    except (ThinkerLost, TimeoutError) as error:
        thought.cancel()
        logger.warning("A thinker gave no advice (%s)", type(error).__name__)
        detail = _("The bot could not think about this just now. Try again in a moment.")
        raise Problem(Code.UNAVAILABLE, detail, retry_after=1) from None


def present_advice(advice: Advice, names: Sequence[str]) -> Json:
    return {
        "moves": [each.to_json() for each in advice.moves],
        "assaf_chance": advice.assaf_chance,
        "reasons": word_reasons(advice.reasons, names, _),
    }
