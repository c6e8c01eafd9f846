"""Think about a position whose turns nobody recorded.

With no turns the bot would take each rival's cards for a fresh deal, and call far too boldly. So
it is shown several pasts, borrowed from similar moments in practice rounds, and takes the average.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import nsmallest
from random import Random
from statistics import fmean
from typing import TYPE_CHECKING, Any, NamedTuple

from games.bots import Position, normal
from games.bots.sparring import cautious, lookahead
from games.bots.strong import think
from games.engine import STOCK, Card, Cards, PublicTurn, View, deal, hand_total, play, rank, view_of
from scoring.rules import Rules

if TYPE_CHECKING:
    from games.bots.judgement.choice import Choice
    from games.bots.judgement.network import Floats

PASTS = 32
PRACTICE_TURNS = 8000
MOST_PRACTICE_SEATS = 4
# Some call at once, and some sit on a low hand.
PRACTICE_BOTS = (normal, normal, normal, cautious, lookahead)
# The rules that decide how fast hands come down.
PACE_OPTIONS = (
    *("hand_size", "yaniv_max", "slapdown", "face_cards"),
    *("take_after_group", "min_run", "mixed_runs"),
)
# Above this, a hand says little more about how late in the round it is.
HIGH_HAND = 25
# The weight of the cards alone, so that no borrowed past makes a possible hand impossible.
CARDS_ALONE = 0.02


class Look(NamedTuple):
    """What shows how far a round has come, and how one rival stands in it."""

    card_count: int
    known_count: int
    known_total: int
    own_count: int
    own_total: int

    def distance(self, other: "Look", names_known: bool) -> int:
        known = 6 * abs(self.known_count - other.known_count)
        known += abs(self.known_total - other.known_total)
        own = 2 * abs(self.own_count - other.own_count) + abs(self.own_total - other.own_total)
        return 100 * abs(self.card_count - other.card_count) + own + known * names_known


class Moment(NamedTuple):
    look: Look
    view: View
    rival: int


Past = tuple[Moment, ...]


def think_without_turns(position: Position) -> "Choice":
    plain, choices = think(position), list(map(think, _with_pasts(position)))
    beliefs = _mean([each.beliefs for each in choices])
    return plain._replace(
        turns=_mean([each.turns for each in choices]),
        call=fmean(each.call for each in choices),
        beliefs=beliefs + CARDS_ALONE * (plain.beliefs - beliefs),
    )


def _mean(arrays: list["Floats"]) -> "Floats":
    # Not `np.mean`: the server imports this file, and only its thinkers load NumPy.
    return (sum(arrays[1:], arrays[0]) / len(arrays)).astype(arrays[0].dtype)


def _with_pasts(position: Position) -> Iterator[Position]:
    """Most people name no cards that they saw taken or thrown. Those are then borrowed too."""
    view = position.view
    rules = Rules(**{name: getattr(view.rules, name) for name in PACE_OPTIONS})
    moments = _practice(rules, min(len(view.seats_in), MOST_PRACTICE_SEATS))
    alike = [_most_alike(view, rival, moments) for rival in position.rivals]
    for past in zip(*alike, strict=True):
        told = position if any(view.known_cards) else _with_known_cards(position, past)
        yield _with_turns(told if view.buried else _with_buried(told, past[0]), past)


def _most_alike(view: View, rival: int, moments: list[Moment]) -> list[Moment]:
    look, names_known = _look(view, rival), any(view.known_cards)
    return nsmallest(PASTS, moments, key=lambda moment: look.distance(moment.look, names_known))


def _with_known_cards(position: Position, past: Past) -> Position:
    view, unseen, known = position.view, list(position.unseen), list(position.view.known_cards)
    for rival, moment in zip(position.rivals, past, strict=True):
        wanted = moment.view.known_cards[moment.rival][: view.card_counts[rival]]
        known[rival] = _take_like(wanted, unseen)
    return _changed(position, known_cards=tuple(known))


def _with_buried(position: Position, moment: Moment) -> Position:
    """High cards go first, so those that are left to be held are lower than a full deck's."""
    left = position.view.stock_count
    buried = _take_like(moment.view.buried[: left // 2], list(position.unseen))
    return _changed(position, buried=buried, stock_count=left - len(buried))


def _take_like(wanted: Cards, unseen: list[Card]) -> Cards:
    """Takes each card out of `unseen`, or else one of its rank."""
    taken = []
    for card in wanted:
        if alike := [each for each in unseen if rank(each) == rank(card)]:
            taken.append(card if card in alike else alike[0])
            unseen.remove(taken[-1])
    return tuple(sorted(taken))


def _with_turns(position: Position, past: Past) -> Position:
    """Each borrowed turn follows one of the player's own, which lays what was then on offer."""
    turns = []
    for rival, moment in zip(position.rivals, past, strict=True):
        offered: Cards = (moment.view.first_discard,)
        for turn in moment.view.turns:
            if turn.seat == moment.rival:
                turns.append(PublicTurn(position.seat, offered, STOCK))
                turns.append(turn._replace(seat=rival, reshuffled=False))
            offered = turn.discard
    return _changed(position, turns=tuple(turns))


def _changed(position: Position, **changes: Any) -> Position:
    return position._replace(view=position.view._replace(**changes))


def _look(view: View, rival: int) -> Look:
    known, own_total = view.known_cards[rival], min(view.hand_total, HIGH_HAND)
    known_total = hand_total(known, view.rules)
    return Look(view.card_counts[rival], len(known), known_total, len(view.hand), own_total)


@lru_cache(maxsize=6)
def _practice(rules: Rules, players: int) -> list[Moment]:
    rng, seats, zeros = Random(0), range(players), (0,) * players
    moments: list[Moment] = []
    while len(moments) < PRACTICE_TURNS:
        state = deal(rules, 1, players, seats, 0, rng)
        bots = rng.choices(PRACTICE_BOTS, k=players)
        while (seat := state.turn_seat) is not None:
            position = Position(view_of(state, seat), zeros, zeros)
            rival = rng.choice(position.rivals)
            moments.append(Moment(_look(position.view, rival), position.view, rival))
            state, _events = play(state, seat, bots[seat](position), rng)
    return moments
