"""Computer players. A bot is a function from a `Position` to a move, and keeps no state."""

from games.bots.hints import Hint, Reason, hint, why_better
from games.bots.match import Match
from games.bots.plain import normal, weak
from games.bots.position import Bot, Position
from games.bots.strong import strong, warm_up
from games.bots.verdict import PricedMove, Verdict, judge

LEVELS: dict[str, Bot] = {"weak": weak, "normal": normal, "strong": strong}

__all__ = [
    "LEVELS",
    "Bot",
    "Hint",
    "Match",
    "Position",
    "PricedMove",
    "Reason",
    "Verdict",
    "hint",
    "judge",
    "normal",
    "strong",
    "warm_up",
    "weak",
    "why_better",
]
