"""Every move that is open, priced by the strong bot as a chance of winning the match."""

from typing import TYPE_CHECKING, NamedTuple

from games.bots.position import Position
from games.bots.strong import think
from games.engine import Move, Turn, Yaniv

if TYPE_CHECKING:
    from games.bots.judgement.choice import Choice

# The bot's gaps between moves are wider than they prove to be in play. `judge_trial` tests this.
REALISED_SHARE = 0.85
# In chance of winning. A move that loses less is about as good.
SLIGHT_LOSS = 0.005


class PricedMove(NamedTuple):
    move: Move
    win_chance: float
    # The same in the bot's own units, in which a round counts as much in a lost match as in a
    # close one. Only the gaps within one position mean anything.
    worth: float


class Verdict(NamedTuple):
    # Best first. A set or run comes once, laid as the bot would lay it.
    moves: tuple[PricedMove, ...]
    # The chance that a call now is caught. None when the hand is too high to call.
    assaf_chance: float | None
    played: PricedMove | None

    def price_of(self, turn: Turn) -> PricedMove:
        """Of a legal turn, laid as the bot would lay it."""
        return next(
            each
            for each in self.moves
            if isinstance(each.move, Turn)
            and (sorted(each.move.discard), each.move.draw) == (sorted(turn.discard), turn.draw)
        )


def loss_between(better_chance: float, worse_chance: float) -> float:
    return (better_chance - worse_chance) * REALISED_SHARE


def judge(position: Position, played: Move | None = None) -> Verdict:
    """`played` is any legal move, however it is laid. It is never priced above the best."""
    return verdict_of(position, think(position), played)


def verdict_of(position: Position, choice: "Choice", played: Move | None = None) -> Verdict:
    def priced(move: Move, worth: float) -> PricedMove:
        return PricedMove(move, choice.win_chance(worth), worth)

    legal = position.legal
    moves = [priced(Yaniv(), choice.call)] if legal.yaniv else []
    for discard, worths in zip(choice.discards, choice.turns.tolist(), strict=True):
        moves += map(priced, (Turn(discard, draw) for draw in legal.draws_with(discard)), worths)
    moves.sort(key=lambda each: -each.worth)
    own = None if played is None else priced(played, min(choice.worth_of(played), moves[0].worth))
    return Verdict(tuple(moves), choice.assaf_chance() if legal.yaniv else None, own)
