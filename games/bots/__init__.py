"""Computer players. A bot is a function from a `Position` to a move, and keeps no state."""

from games.bots.hints import Hint, Reason, hint
from games.bots.plain import normal, weak
from games.bots.position import Bot, Position
from games.bots.strong import strong, warm_up

LEVELS: dict[str, Bot] = {"weak": weak, "normal": normal, "strong": strong}

__all__ = [
    "LEVELS",
    "Bot",
    "Hint",
    "Position",
    "Reason",
    "hint",
    "normal",
    "strong",
    "warm_up",
    "weak",
]
