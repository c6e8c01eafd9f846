"""What is played for someone whose time ran out."""

from games.bots import Position
from games.bots.plain import greedy_turn
from games.engine import Move, Yaniv, hand_total
from games.models import Game

# After these they are taken to have gone, and a game that everyone has left must reach its end.
CAUTIOUS_TURNS = 2


def without_risk(game: Game, position: Position, chosen: Move) -> Move:
    """They may be back in a moment, and should not find that a bot has cost them an Assaf."""
    cautious = game.late_turns_of(position.seat) < CAUTIOUS_TURNS
    if cautious and isinstance(chosen, Yaniv) and position.view.hand and _can_be_caught(position):
        return greedy_turn(position)
    return chosen


def _can_be_caught(position: Position) -> bool:
    """Judged by what that seat can see."""
    view, lowest_first = position.view, sorted(position.unseen)
    for rival in position.rivals:
        known = view.known_cards[rival]
        best_hand = (*known, *lowest_first[: position.hidden_count(rival)])
        if hand_total(best_hand, view.rules) <= position.highest_catch:
            return True
    return False
