from pkgutil import resolve_name

from games.bots import LEVELS, Bot
from games.bots.sparring import cautious, lookahead

NAMED_BOTS: dict[str, Bot] = LEVELS | {"cautious": cautious, "lookahead": lookahead}


class BadEntry(ValueError):
    """A bot that cannot be found, or that does not play by the rules."""


def find_bot(name: str) -> Bot:
    """One of `NAMED_BOTS`, or anyone's own as `module:name`."""
    if name in NAMED_BOTS:
        return NAMED_BOTS[name]
    if ":" not in name:
        raise BadEntry(f"There is no bot {name!r}: use {', '.join(NAMED_BOTS)} or module:name.")
    try:
        bot: Bot = resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise BadEntry(f"Cannot load {name}: {error}") from error
    if not callable(bot):
        raise BadEntry(f"{name} is not a function from a position to a move.")
    return bot
