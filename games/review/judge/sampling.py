"""Think about a position whose turns nobody recorded.

With no turns the bot would take each rival's cards for a fresh deal, and call far too boldly. So
it is shown several pasts, borrowed from similar moments in practice rounds, and takes the average.
"""

from functools import lru_cache
from heapq import nsmallest
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING, NamedTuple

from games.bots import Position, normal
from games.bots.strong import think
from games.engine import STOCK, PublicTurn, View, deal, hand_total, play, view_of
from scoring.rules import Rules

if TYPE_CHECKING:
    from games.bots.judgement.choice import Choice
    from games.bots.judgement.network import Floats

PASTS = 16
PRACTICE_TURNS = 4000
PRACTICE_SEATS = 3
# The rules that decide how fast hands come down.
PACE_OPTIONS = (
    *("hand_size", "yaniv_max", "slapdown", "face_cards"),
    *("take_after_group", "min_run", "mixed_runs"),
)
# Above this, a hand says little more about how late in the round it is.
HIGH_HAND = 25


class Look(NamedTuple):
    """What shows how far a round has come, and how one rival stands in it."""

    card_count: int
    known_count: int
    known_total: int
    own_count: int
    own_total: int

    def distance(self, other: "Look") -> int:
        # People often leave out the cards that they saw taken, so naming none says nothing.
        known = 6 * abs(self.known_count - other.known_count)
        known += abs(self.known_total - other.known_total)
        own = 2 * abs(self.own_count - other.own_count) + abs(self.own_total - other.own_total)
        return 100 * abs(self.card_count - other.card_count) + own + known * bool(self.known_count)


class Moment(NamedTuple):
    look: Look
    view: View
    rival: int


def think_without_turns(position: Position) -> "Choice":
    view, rules = position.view, position.view.rules
    moments = _practice(Rules(**{name: getattr(rules, name) for name in PACE_OPTIONS}))
    alike = [_most_alike(_look(view, rival), moments) for rival in position.rivals]
    choices = [think(_with_past(position, past)) for past in zip(*alike, strict=True)]
    return choices[0]._replace(
        position=position,
        turns=_mean([each.turns for each in choices]),
        call=fmean(each.call for each in choices),
        beliefs=_mean([each.beliefs for each in choices]),
    )


def _mean(arrays: list["Floats"]) -> "Floats":
    # Not `np.mean`: the server imports this file, and only its thinkers load NumPy.
    return (sum(arrays[1:], arrays[0]) / len(arrays)).astype(arrays[0].dtype)


def _most_alike(look: Look, moments: list[Moment]) -> list[Moment]:
    return nsmallest(PASTS, moments, key=lambda moment: look.distance(moment.look))


def _with_past(position: Position, past: tuple[Moment, ...]) -> Position:
    """Each borrowed turn follows one of the player's own, which lays what was then on offer."""
    turns = []
    for rival, moment in zip(position.rivals, past, strict=True):
        offered: tuple[int, ...] = (moment.view.first_discard,)
        for turn in moment.view.turns:
            if turn.seat == moment.rival:
                turns.append(PublicTurn(position.seat, offered, STOCK))
                turns.append(turn._replace(seat=rival, reshuffled=False))
            offered = turn.discard
    stock_count = min(position.view.stock_count, past[0].view.stock_count)
    return position._replace(view=position.view._replace(turns=(*turns,), stock_count=stock_count))


def _look(view: View, rival: int) -> Look:
    known, own_total = view.known_cards[rival], min(view.hand_total, HIGH_HAND)
    known_total = hand_total(known, view.rules)
    return Look(view.card_counts[rival], len(known), known_total, len(view.hand), own_total)


@lru_cache(maxsize=4)
def _practice(rules: Rules) -> list[Moment]:
    rng, seats, zeros = Random(0), range(PRACTICE_SEATS), (0,) * PRACTICE_SEATS
    moments: list[Moment] = []
    while len(moments) < PRACTICE_TURNS:
        state = deal(rules, 1, len(seats), seats, 0, rng)
        while (seat := state.turn_seat) is not None:
            position = Position(view_of(state, seat), zeros, zeros)
            rival = rng.choice(position.rivals)
            moments.append(Moment(_look(position.view, rival), position.view, rival))
            state, _events = play(state, seat, normal(position), rng)
    return moments
