"""Computer players. A bot is a function from a `Position` to a move, and keeps no state."""

from games.bots.hints import Hint, Reason, hint
from games.bots.plain import normal, weak
from games.bots.position import Bot, Position
from games.bots.sparring import lookahead as strong

LEVELS: dict[str, Bot] = {"weak": weak, "normal": normal, "strong": strong}

__all__ = ["LEVELS", "Bot", "Hint", "Position", "Reason", "hint", "normal", "strong", "weak"]
