"""What each kind of reason claims, checked with the engine and the scorer alone."""

from collections import Counter
from itertools import combinations

from games.bots.hints.reasons import faces
from games.engine import (
    CARDS,
    JOKER,
    STOCK,
    Turn,
    Yaniv,
    can_slap,
    hand_total,
    is_run,
    is_set,
    lay,
    rank,
    takeable,
    without,
)
from games.review.judge.pricing import against
from scoring.rules import Player, Record, Round, score
from tests.games.bots.positions import NAMES

CARD_BY_FACE = {faces((card,)): card for card in CARDS.values()}


def within(cards, others):
    return Counter(cards) <= Counter(others)


def catches(rules, call, hand):
    return (
        score(Record(rules, (Player("A"), Player("B")), (Round(0, (call, hand)),))).rounds[0].assaf
    )


class Claims:
    """A method for each code. `move` is advised, and `other` is the one that it is set against."""

    def __init__(self, position, verdict, move, other=None):
        self.position, self.verdict, self.move, self.other = position, verdict, move, other
        self.view, self.rules = position.view, position.view.rules
        self.own_total, self.chance = position.totals[position.seat], verdict.assaf_chance
        if isinstance(move, Turn):
            self.kept = without(self.view.hand, move.discard)
            self.after = self.kept if move.draw == STOCK else (*self.kept, move.draw)
            self.offered = position.legal.draws_with(move.discard)[1:]

    def hold(self, reasons):
        """The reasons that are false."""
        self.said = {code: message.values for code, message in reasons}
        return [str(m) for code, m in reasons if not getattr(self, code)(**self._read(m.values))]

    def _read(self, values):
        read = dict(values)
        for key in read.keys() & {"card", "cards", "other"}:
            cards = tuple(CARD_BY_FACE[face] for face in read[key].replace("/", " ").split())
            read[key] = cards[0] if key == "card" else cards
        if "name" in read:
            read["seat"] = NAMES.index(read.pop("name"))
            assert read["seat"] in self.position.rivals
        return read

    def _points(self, *cards):
        return hand_total(cards, self.rules)

    def _is_group(self, cards):
        return is_set(cards, self.rules) or is_run(cards, self.rules)

    def _goes_with(self, card, cards):
        return any(
            self._is_group((card, *some)) for n in (1, 2, 3) for some in combinations(cards, n)
        )

    def _one_short(self, cards):
        coming = set(self.position.unseen) - {JOKER}
        return not is_run(cards, self.rules) and any(
            is_run((*cards, card), self.rules) for card in coming
        )

    def _ends_round(self, turn):
        return (
            self.rules.empty_stock == "end_round"
            and turn.draw == STOCK
            and self.view.stock_count == 1
        )

    def _plays_again(self):
        """Even if every rival draws from the stock."""
        stock = self.view.stock_count - (self.move.draw == STOCK) - len(self.position.rivals)
        goes_on = len(self.view.turns) + len(self.view.seats_in) < 50 * len(self.view.seats_in)
        return goes_on and (stock > 0 or self.rules.empty_stock == "reshuffle")

    def _can_hold(self, seat, totals):
        known, hidden = self.view.known_cards[seat], self.position.hidden_count(seat)
        hands = {(0, self._points(*known))}
        for value in map(self._points, self.position.unseen):
            hands |= {(size + 1, total + value) for size, total in hands if size < hidden}
        return any((hidden, total) in hands for total in totals)

    def _could_catch(self, seat):
        hands = range(self.view.hand_total + 1)
        return self._can_hold(
            seat, [h for h in hands if catches(self.rules, self.view.hand_total, h)]
        )

    def _result(self, total, hand, rival_hand, calls):
        """What the scorer makes of one player's hand, when they call or a rival does."""
        players = (Player("A", total), Player("B"))
        played = Round(0 if calls else 1, (hand, rival_hand))
        return score(Record(self.rules, players, (played,))).rounds[0].results[0]

    def _caught(self):
        return self._result(self.own_total, self.view.hand_total, 0, calls=True)

    def _lands(self, hand, at, to):
        return self._result(self.own_total, hand, 0, calls=False).reduction == (at, to)

    def _may_draw(self, value, discard):
        cards = [card for card in self.position.unseen if self._points(card) == value]
        return cards and not any(can_slap(discard, card, self.rules) for card in cards)

    def _worth(self, discard, draw):
        return self.verdict.price_of(Turn(discard, draw)).worth

    def _gives_up(self, other, percent):
        """By the `loss` that the API lists for each move. No percent stands for under a half."""
        prices = {each.move: each for each in (self.verdict.played, *self.verdict.moves)}
        worse = prices[other] if other == Yaniv() else self.verdict.price_of(other)
        loss = 100 * against(prices[self.move], worse).loss
        return loss <= 0.5 if percent is None else percent >= 0.5 and abs(percent - loss) < 0.06

    def _average(self):
        return round(self._points(*self.position.unseen) / len(self.position.unseen))

    def _offers(self, turn):
        return takeable(lay(turn.discard, self.rules), self.rules)

    def _feeds(self, card, seat):
        return seat == self.position.rivals[0] and self._goes_with(
            card, self.view.known_cards[seat]
        )

    def call(self, total):
        return self.move == Yaniv() and total == self.view.hand_total <= self.rules.yaniv_max

    def only_move(self):
        return not self.view.hand

    def wait(self, total, percent=None):
        is_legal = total == self.view.hand_total <= self.rules.yaniv_max
        return is_legal and self._gives_up(Yaniv(), percent)

    def wait_for_lower(self):
        return self.view.hand_total > 0 and self._plays_again()

    def plain_as_good(self, cards, card=STOCK, percent=None):
        most = max(self._points(*each) for each in self.position.legal.discards)
        return self._points(*cards) == most and self._gives_up(Turn(cards, card), percent)

    def plain_costs(self, percent, **move):
        return self.plain_as_good(percent=percent, **move)

    def assaf_chance(self, percent):
        return 0 < percent < 100 and abs(percent - 100 * self.chance) <= 0.5

    def assaf_unlikely(self):
        return 0 < self.chance < 0.01

    def assaf_likely(self):
        return 0.99 < self.chance < 1

    def assaf_impossible(self):
        return self.chance == 0

    def assaf_certain(self):
        return self.chance == 1

    def threat(self, seat, count):
        return self.view.card_counts[seat] == count > 1 and self._could_catch(seat)

    def threat_one_card(self, seat, count):
        return self.view.card_counts[seat] == 1 and self._could_catch(seat)

    def threat_no_cards(self, seat, count):
        return self.view.card_counts[seat] == 0 and self._could_catch(seat)

    def assaf_reduces(self, at, to):
        return self.chance > 0 and self._caught().reduction == (at, to)

    def assaf_puts_out(self):
        return self.chance > 0 and self._caught().out

    def assaf_costs(self, points):
        return self.chance > 0 and self._caught().total - self.own_total == points > 0

    def lie_in_wait(self, penalty, seat=None, points=None):
        scores = [
            self._result(0, hand, 0, calls=True).points
            for hand in range(self.rules.yaniv_max + 1)
            if catches(self.rules, hand, 0)
        ]
        is_about = seat is None or (
            self._can_hold(seat, range(points + 1))
            and self._can_hold(seat, range(points, 100))
            and points < penalty
        )
        return (
            catches(self.rules, self.rules.yaniv_max, self._points(*self.after))
            and not self._ends_round(self.move)
            and is_about
            and 0 < penalty <= min(scores)
        )

    def rival_near_limit(self, seat, total, points):
        less, enough = (self._result(total, n, 0, calls=False).out for n in (points - 1, points))
        return total == self.position.totals[seat] and enough and not less

    def rival_may_reduce(self, seat, at, to):
        total = self.position.totals[seat]
        result = self._result(total, at - total, self.view.hand_total, calls=False)
        return self._can_hold(seat, [at - total]) and result.reduction == (at, to)

    def aim(self, points, at, to):
        shows_how = self.said.keys() & {"take_known", "near_aim", "aim_next_turn"}
        return self._lands(points, at, to) and shows_how

    def near_aim(self, value, at, to):
        return self.said["aim"]["at"] == at and self.near_reduction(value, at, to)

    def aim_next_turn(self, cards, value):
        left = self._points(*without(self.after, cards)) + value
        is_legal = (len(cards) == 1 or self._is_group(cards)) and self._plays_again()
        return is_legal and self._may_draw(value, cards) and left == self.said["aim"]["points"]

    def near_reduction(self, value, at, to):
        return (
            self.move.draw == STOCK
            and self._may_draw(value, self.move.discard)
            and self._lands(self._points(*self.kept) + value, at, to)
        )

    def on_reduction(self, total, at, to):
        return self.take_sure(self.move.draw, total) and self._lands(total, at, to)

    def shed_card(self, cards, points):
        return sorted(cards) == sorted(self.move.discard) and points == self._points(*cards)

    def shed_highest(self, cards, points):
        return self.shed_card(cards, points) and all(rank(c) <= rank(*cards) for c in self.kept)

    def shed_as_high(self, cards, points, card):
        is_top = card == max(self.kept) and self._points(card) == points
        return self.shed_card(cards, points) and is_top

    def shed_pair(self, cards, points):
        return self.shed_set(cards, points) and len(cards) == 2

    def shed_set(self, cards, points):
        return self.shed_card(cards, points) and is_set(cards, self.rules)

    def shed_run(self, cards, points):
        return self.shed_card(cards, points) and is_run(cards, self.rules)

    def keep_group(self, cards):
        return within(cards, self.kept) and self._is_group(cards) and self._plays_again()

    def keep_joker(self):
        return JOKER in self.kept and self._plays_again()

    def keep_partner(self, cards):
        return within(cards, self.kept) and self._is_group((*cards, self.move.draw))

    def keep_near_run(self, cards):
        return within(cards, self.kept) and self._one_short(cards)

    def keep_for_pair(self, card):
        may_pair = rank(card) in map(rank, self.position.unseen)
        return card in self.kept and may_pair and self._plays_again()

    def shorter_hand(self, cards):
        is_legal = within(cards, self.view.hand) and (len(cards) == 1 or self._is_group(cards))
        return is_legal and len(cards) < len(self.move.discard)

    def deny_next(self, card, seat):
        return card in self.kept and self._feeds(card, seat)

    def take_joker(self):
        return self.move.draw == JOKER

    def take_pair(self, card, cards):
        return card == self.move.draw and rank(card) in map(rank, self.kept)

    def take_set(self, card, cards):
        return self._takes_into(card, cards) and is_set(cards, self.rules)

    def take_run(self, card, cards):
        return self._takes_into(card, cards) and is_run(cards, self.rules)

    def take_near_run(self, card, cards):
        return self._takes_into(card, cards) and self._one_short(cards)

    def _takes_into(self, card, cards):
        return card == self.move.draw and card in cards and within(cards, self.after)

    def take_low(self, card, average):
        return card == self.move.draw and self._points(card) < average == self._average()

    def take_known(self, card, total):
        return self.take_sure(card, total) and total == self.said["aim"]["points"]

    def take_sure(self, card, total):
        return card == self.move.draw != STOCK and total == self._points(*self.after)

    def draw_nothing_fits(self):
        tempting = [
            c for c in self.offered if self._points(c) <= 5 or self._goes_with(c, self.kept)
        ]
        return self.move.draw == STOCK and self.offered and not tempting

    def draw_to_call(self, card, total):
        is_high = total == self._points(*self.kept, card) > self.rules.yaniv_max
        return card == min(self.offered) and is_high and "may_call_next" in self.said

    def draw_for_group(self, card, count, unseen):
        fitting = [each for each in self.position.unseen if self._goes_with(each, self.kept)]
        is_counted = (count, unseen) == (len(fitting), len(self.position.unseen))
        return self.move.draw == STOCK and is_counted and not self._goes_with(card, self.kept)

    def draw_better(self, cards):
        stock = self._worth(self.move.discard, STOCK)
        return self.move.draw == STOCK and all(
            self._worth(self.move.discard, card) <= stock for card in cards
        )

    def draw_long_round(self):
        return self.move.draw == STOCK and len(self.view.turns) >= 20 * len(self.view.seats_in)

    def draw_only(self):
        thrown = [turn.discard for turn in self.view.turns if turn.seat == self.position.seat]
        only_singles = all(len(cards) == 1 for cards in (*thrown, self.move.discard))
        return self.rules.take_after_group and only_singles and self.move.draw == STOCK

    def ends_round(self):
        return self._ends_round(self.move)

    def stock_runs_out(self):
        left = self.view.stock_count - (self.move.draw == STOCK)
        return self.rules.empty_stock == "end_round" and 0 < left <= len(self.position.rivals)

    def can_call_next(self, total):
        is_low = total <= self.rules.yaniv_max
        return self.take_sure(self.move.draw, total) and is_low and self._plays_again()

    def may_call_next(self, value):
        return (
            self.move.draw == STOCK
            and self._points(*self.kept) + value == self.rules.yaniv_max
            and self._points(min(self.position.unseen)) <= value
            and self._plays_again()
        )

    def misses_call(self, card, total):
        draws = self.position.unseen if self.other.draw == STOCK else [self.other.draw]
        at_worst = self._points(*without(self.view.hand, self.other.discard), max(draws))
        return (
            card == self.move.draw and self.can_call_next(total) and at_worst > self.rules.yaniv_max
        )

    def misses_reduction(self, card, total, at, to):
        return card == self.move.draw and self.on_reduction(total, at, to)

    def feeds_next(self, card, seat):
        also = [each for each in self._offers(self.move) if self._feeds(each, seat)]
        is_offered = card in self._offers(self.other) and not self._ends_round(self.other)
        return is_offered and self._feeds(card, seat) and not also

    def gives_low_card(self, card, seat):
        return (
            seat == self.position.rivals[0]
            and card in self._offers(self.other)
            and self._points(card) < min(4, *map(self._points, self._offers(self.move)))
        )

    def breaks_group(self, other, cards):
        return (
            sorted(other) == sorted(self.other.discard)
            and self._is_group(cards)
            and not (within(cards, other) or within(cards, without(self.view.hand, other)))
            and (within(cards, self.kept) or within(cards, self.move.discard))
        )

    def sheds_more(self, cards, points, other, fewer):
        is_other = sorted(other) == sorted(self.other.discard)
        return self.shed_card(cards, points) and is_other and points > fewer == self._points(*other)

    def takes_high_card(self, card, average):
        fits = self._goes_with(card, without(self.view.hand, self.other.discard))
        return (
            card == self.other.draw and not fits and self._points(card) > average == self._average()
        )

    def draw_instead(self, card):
        return (self.move.draw, self.other.draw) == (STOCK, card)

    def slap(self):
        could = can_slap(self.move.discard, max(self.move.discard), self.rules)
        return could and self.move.draw == STOCK and self.move.slapdown > self.other.slapdown

    def lay(self, cards):
        return cards == lay(self.move.discard, self.rules) != lay(self.other.discard, self.rules)
