"""Matches between bots, on the same engine and scorer as the server's games."""

from games.bots.arena.entries import NAMED_BOTS, BadEntry, find_bot
from games.bots.arena.match import Contest, Showing, play_match
from games.bots.arena.report import Report
from games.bots.arena.tournament import play_matches

__all__ = [
    "NAMED_BOTS",
    "BadEntry",
    "Contest",
    "Report",
    "Showing",
    "find_bot",
    "play_match",
    "play_matches",
]
