"""Play matches, and write down what the networks should have said."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from games.bots.judgement.appraisal import appraise
from games.bots.judgement.beliefs import (
    RANK_SCORES,
    TABLE_WIDTH,
    Beliefs,
    hidden_target,
    unseen_by_rank,
)
from games.bots.judgement.counting import HIDDEN_TOTALS
from games.bots.judgement.house import ASSAFERS, FIRST_LOWEST, LOWEST, House, row_after
from games.bots.judgement.memory import FROM_STOCK, Sight, known_cards
from games.bots.judgement.network import Floats, Ints, Networks
from games.bots.judgement.options import ends_of
from games.bots.judgement.shapes import total_of
from games.bots.judgement.situation import SITUATION_WIDTH
from games.bots.judgement.stakes import Stakes, stakes_of, worth
from games.bots.position import LONG_ROUND
from games.bots.released.judgement import appraise_as_released
from games.engine.state import TURNS_PER_PLAYER
from games.training.fitting.practice_round import (
    PracticeRound,
    deal_round,
    rivals_of,
    sight_of,
    take_turn,
)
from games.training.fitting.styles import (
    HABITS,
    LEARNING,
    PAST,
    RELEASED,
    Style,
    calls,
    habitual_turn,
    list_discards,
)

NOBODY = -1
# How much of a lesson comes from what happened later, and not from the next turn's estimate.
HINDSIGHT = 0.5
# The spread of the noise on each worth, so that near-best moves are tried too.
DITHER = 0.2


class Lessons(NamedTuple):
    """Rings of examples, the oldest overwritten first."""

    turns: Floats
    worths: Floats
    rivals: Floats
    # By score of the belief network: the ways that the cards allowed, what was really held,
    # and the total that would have landed on a reduction.
    hidden: Floats
    # How many turns and how many rivals have ever been written.
    written: Ints


class Coach(NamedTuple):
    networks: Networks
    past: Networks
    released: Networks
    lessons: Lessons
    # The share of turns that are played at random.
    curiosity: float


class Venue(NamedTuple):
    """The rules as the networks see them, with three or more in and with two; and as released."""

    house: House
    duel: House
    released: House
    deck: Ints
    ends_at_first_out: bool
    most_rounds: int


class Step(NamedTuple):
    seat: int
    # Its place in the lessons, or `NOBODY` for a call.
    lesson: int
    chosen: float
    best: float


class Practice(NamedTuple):
    """`play_match` and `seed_practice`, compiled or not."""

    play_match: Callable[[Coach, Venue, list[Style], Ints], float]
    seed: Callable[[int], None]


def seed_practice(seed: int) -> None:
    np.random.seed(seed)


def play_match(coach: Coach, venue: Venue, players: list[Style], first_rows: Ints) -> float:
    """Play until the match ends or the learners are out, and return their share of the win."""
    styles = [players[seat] for seat in range(len(players))]
    rows, wins = [int(row) for row in first_rows], [0] * len(styles)
    starter, out = np.random.randint(len(styles)), venue.house.reduced[-1]
    for _ in range(venue.most_rounds):
        due = [count % 3 == 2 for count in wins]
        caller, hands, rows = _play_round(coach, venue, styles, rows, due, starter)
        if caller != NOBODY and _succeeds(caller, hands):
            wins[caller] += 1
        staying = [seat for seat, row in enumerate(rows) if row < out]
        learns = len([seat for seat in staying if styles[seat].mind == LEARNING]) > 0
        if not learns or len(staying) == 1 or (venue.ends_at_first_out and max(rows) == out):
            break
        order = [hands[seat] * len(rows) + (seat - caller - 1) % len(rows) for seat in staying]
        starter = order.index(min(order))
        styles = [styles[seat] for seat in staying]
        rows, wins = [rows[seat] for seat in staying], [wins[seat] for seat in staying]
    lowest = [styles[seat].mind == LEARNING for seat, row in enumerate(rows) if row == min(rows)]
    return lowest.count(True) / len(lowest)


def _play_round(
    coach: Coach,
    venue: Venue,
    styles: list[Style],
    rows: list[int],
    bonus_due: list[bool],
    seat: int,
) -> tuple[int, list[int], list[int]]:
    players, caller = len(styles), NOBODY
    house = venue.duel if players == 2 else venue.house
    table = deal_round(house, venue.deck, players)
    stakes = {
        each: stakes_of(
            venue.released if styles[each].mind == RELEASED else house,
            rows[each],
            bonus_due[each],
            _of_rivals(rows, each),
        )
        for each in range(players)
        if styles[each].mind != HABITS
    }
    steps = [Step(NOBODY, NOBODY, 0.0, 0.0)]
    for turn in range(TURNS_PER_PLAYER * players):
        runs_long = turn >= LONG_ROUND * players
        if not len(table.hands[seat]):
            called = True
        elif styles[seat].mind == LEARNING:
            steps.append(_learner_move(coach, house, table, stakes[seat], seat, runs_long))
            called = steps[-1].lesson == NOBODY
        elif styles[seat].mind == HABITS:
            called = _habitual_move(house, table, styles[seat], seat, runs_long)
        else:
            is_past = styles[seat].mind == PAST
            seen_as = house if is_past else venue.released
            called = _league_move(coach, seen_as, table, stakes[seat], seat, runs_long, is_past)
        if called:
            caller = seat
            break
        seat = (seat + 1) % players

    hands = [total_of(house, hand) for hand in table.hands]
    after = rows_after_round(house, rows, bonus_due, caller, hands)
    for each, at_stake in stakes.items():
        if styles[each].mind == LEARNING:
            outcome = worth(house, at_stake, after[each], _of_rivals(after, each))
            _grade(coach.lessons, steps, each, outcome)
    return caller, hands, after


def _of_rivals(by_seat: list[int], seat: int) -> Ints:
    return np.array([by_seat[rival] for rival in rivals_of(seat, len(by_seat))])


def _succeeds(caller: int, hands: list[int]) -> bool:
    return len([hand for hand in hands if hand <= hands[caller]]) == 1


def rows_after_round(
    house: House, rows: list[int], bonus_due: list[bool], caller: int, hands: list[int]
) -> list[int]:
    """The scorer's sums, in a form that compiles."""
    after = [row_after(house, row, hands[seat]) for seat, row in enumerate(rows)]
    if caller == NOBODY:
        return after
    for seat in rivals_of(caller, len(hands)):
        is_lowest = house.spared >= LOWEST and hands[seat] == _of_rivals(hands, caller).min()
        if hands[seat] <= hands[caller] and (house.spared == ASSAFERS or is_lowest):
            after[seat] = rows[seat]
            if house.spared == FIRST_LOWEST:
                break
    if _succeeds(caller, hands):
        after[caller] = max(0, rows[caller] - house.bonus * bonus_due[caller])
    else:
        cost = house.penalty + hands[caller] * house.adds_hand
        after[caller] = row_after(house, rows[caller], cost)
    return after


def _habitual_move(
    house: House, table: PracticeRound, style: Style, seat: int, runs_long: bool
) -> bool:
    hand = table.hands[seat]
    total = total_of(house, hand)
    if total <= house.yaniv_max:
        fewest = min([len(table.hands[rival]) for rival in rivals_of(seat, len(table.hands))])
        if runs_long or calls(style, total, fewest):
            return True
    discards = list_discards(house, hand)
    index, taken = habitual_turn(house, style, hand, discards, ends_of(house, table.discard))
    take_turn(house, table, seat, discards[index], FROM_STOCK if runs_long else taken)
    return False


def _league_move(
    coach: Coach,
    house: House,
    table: PracticeRound,
    stakes: Stakes,
    seat: int,
    runs_long: bool,
    is_past: bool,
) -> bool:
    sight, discards = sight_of(house, table, seat), list_discards(house, table.hands[seat])
    if is_past:
        appraisal = appraise(coach.past, house, stakes, sight, discards, True)
    else:
        appraisal = appraise_as_released(coach.released, house, stakes, sight, discards)
    worths = appraisal.turns[:, :1] if runs_long else appraisal.turns
    if appraisal.call >= worths.max():
        return True
    index, draw = divmod(int(worths.argmax()), worths.shape[1])
    take_turn(house, table, seat, discards[index], sight.takeable[draw - 1] if draw else FROM_STOCK)
    return False


def _learner_move(
    coach: Coach, house: House, table: PracticeRound, stakes: Stakes, seat: int, runs_long: bool
) -> Step:
    sight, discards = sight_of(house, table, seat), list_discards(house, table.hands[seat])
    appraisal = appraise(coach.networks, house, stakes, sight, discards, True)
    _note_rival(coach.lessons, house, table, stakes, sight, appraisal.beliefs)
    worths = appraisal.turns[:, :1] if runs_long else appraisal.turns
    best, curious = max(float(worths.max()), appraisal.call), np.random.random() < coach.curiosity
    noise = np.random.standard_normal(worths.shape) * (100 if curious else DITHER * coach.curiosity)
    index, draw = divmod(int((worths + noise).argmax()), worths.shape[1])
    if appraisal.call >= best and np.random.random() >= 2 * coach.curiosity:
        return Step(seat, NOBODY, best, best)

    lessons = coach.lessons
    lesson = lessons.written[0] % len(lessons.turns)
    lessons.written[0] += 1
    lessons.turns[lesson, :SITUATION_WIDTH] = appraisal.situation[0]
    lessons.turns[lesson, SITUATION_WIDTH:] = appraisal.options[
        index * appraisal.turns.shape[1] + draw
    ]
    take_turn(house, table, seat, discards[index], sight.takeable[draw - 1] if draw else FROM_STOCK)
    return Step(seat, lesson, np.float64(worths[index, draw]), best)


def _note_rival(
    lessons: Lessons,
    house: House,
    table: PracticeRound,
    stakes: Stakes,
    sight: Sight,
    beliefs: Beliefs,
) -> None:
    rival = np.random.randint(len(sight.rivals))
    seat, lesson = sight.rivals[rival], lessons.written[1] % len(lessons.rivals)
    known = known_cards(table.memory, seat)
    hidden = total_of(house, table.hands[seat]) - total_of(house, known)
    lessons.written[1] += 1
    lessons.rivals[lesson, :TABLE_WIDTH] = beliefs.table[0]
    lessons.rivals[lesson, TABLE_WIDTH:] = beliefs.rivals[rival]
    lessons.hidden[lesson] = 0
    ways, held, aim = (
        lessons.hidden[lesson, 0],
        lessons.hidden[lesson, 1],
        lessons.hidden[lesson, 2],
    )
    ways[:RANK_SCORES] = sight.hidden_hands[rival]
    ways[RANK_SCORES:] = unseen_by_rank(sight)
    held[min(hidden, HIDDEN_TOTALS - 1)] = 1
    for card in table.hands[seat]:
        held[RANK_SCORES + (card >> 2)] += 1
    for card in known:
        held[RANK_SCORES + (card >> 2)] -= 1
    target = hidden_target(stakes, rival, total_of(house, known))
    if target >= 0:
        aim[target] = 1


def _grade(lessons: Lessons, steps: list[Step], seat: int, outcome: float) -> None:
    """Work back from the outcome. What a trial move cost is not held against the turns before."""
    for step in steps[::-1]:
        if step.seat == seat:
            if step.lesson != NOBODY:
                lessons.worths[step.lesson] = outcome
            outcome = step.best + HINDSIGHT * (outcome - step.chosen)
