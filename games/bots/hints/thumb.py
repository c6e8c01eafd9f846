"""Where the advice goes against the rules of thumb: shed the most, and take what is low or fits."""

from collections.abc import Iterator

from games.bots.hints.fitting import is_low
from games.bots.hints.reasons import Reason, faces, priced_reason
from games.bots.plain import greedy_turn, turn_with
from games.bots.position import Position
from games.bots.verdict import Verdict, loss_between
from games.engine import STOCK, Turn, hand_total


def plain_alternative(position: Position, turn: Turn, verdict: Verdict) -> Iterator[Reason]:
    """The plain move and its price, if a beginner would have made it instead."""
    rules, plain = position.view.rules, greedy_turn(position)
    if hand_total(turn.discard, rules) == hand_total(plain.discard, rules):
        plain = turn_with(position, turn.discard)
        takes_a_fair_card = turn.draw != STOCK and is_low(position, turn.draw)
        if turn.draw == plain.draw or (plain.draw == STOCK and takes_a_fair_card):
            return
    loss = loss_between(verdict.price_of(turn).win_chance, verdict.price_of(plain).win_chance)
    draws = {} if plain.draw == STOCK else {"card": faces((plain.draw,))}
    wording = ".take" if draws else ""
    yield priced_reason(
        f"plain_costs{wording}",
        f"plain_as_good{wording}",
        loss,
        cards=faces(plain.discard),
        **draws,
    )
