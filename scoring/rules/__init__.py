"""How Yaniv is scored, as pure Python."""

from scoring.rules.checks import check_and_score
from scoring.rules.errors import Impossible
from scoring.rules.messages import Message, gettext_noop
from scoring.rules.options import OPTIONS, Option
from scoring.rules.record import (
    MAX_PLAYERS,
    MAX_POINTS,
    MAX_ROUNDS,
    MIN_PLAYERS,
    Player,
    Record,
    Round,
)
from scoring.rules.rules import PRESETS, Reduction, Rules
from scoring.rules.scorer import score
from scoring.rules.sheet import Result, ScoredRound, Sheet, SheetWarning, Standing, Tally

__all__ = [
    "MAX_PLAYERS",
    "MAX_POINTS",
    "MAX_ROUNDS",
    "MIN_PLAYERS",
    "OPTIONS",
    "PRESETS",
    "Impossible",
    "Message",
    "Option",
    "Player",
    "Record",
    "Reduction",
    "Result",
    "Round",
    "Rules",
    "ScoredRound",
    "Sheet",
    "SheetWarning",
    "Standing",
    "Tally",
    "check_and_score",
    "gettext_noop",
    "score",
]
