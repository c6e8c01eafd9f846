"""Play matches, and write down what the networks should have said."""

from typing import NamedTuple

import numpy as np

from games.bots.fitting.styles import Style, calls, habitual_turn, list_discards
from games.bots.fitting.table import Table, deal_table, rivals_of, sight_of, take_turn
from games.bots.judgement.appraisal import Appraisal, appraise
from games.bots.judgement.beliefs import TABLE_WIDTH
from games.bots.judgement.counting import HIDDEN_TOTALS
from games.bots.judgement.house import STAGES, ZERO_ROW, House, row_after
from games.bots.judgement.memory import FROM_STOCK, Sight, known_cards
from games.bots.judgement.network import Floats, Ints, Networks
from games.bots.judgement.options import ends_of
from games.bots.judgement.shapes import total_of
from games.bots.judgement.situation import SITUATION_WIDTH
from games.bots.judgement.stakes import Stakes, stakes_of, worth
from games.bots.position import LONG_ROUND
from games.engine.state import TURNS_PER_PLAYER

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
    hidden_totals: Ints
    # How many turns and how many rivals have ever been written.
    written: Ints


class Coach(NamedTuple):
    networks: Networks
    lessons: Lessons
    # The share of turns that are played at random.
    curiosity: float


class Step(NamedTuple):
    seat: int
    # Its place in the lessons, or `NOBODY` for a call.
    lesson: int
    chosen: float
    best: float


def seed_practice(seed: int) -> None:
    np.random.seed(seed)


def play_match(coach: Coach, house: House, deck: Ints, players: list[Style]) -> bool:
    """Play until the learners are out or one has won, and say whether one has."""
    styles = [players[seat] for seat in range(len(players))]
    rows, wins = [ZERO_ROW] * len(styles), [0] * len(styles)
    starter, out = np.random.randint(len(styles)), house.reduced[-1]
    while len(styles) > 1 and len([style for style in styles if style.learner]):
        due = [count % 3 == 2 for count in wins]
        caller, hands, rows = _play_round(coach, house, deck, styles, rows, due, starter)
        if caller != NOBODY and _succeeds(caller, hands):
            wins[caller] += 1
        staying = [seat for seat, row in enumerate(rows) if row < out]
        if not len(staying):
            return False
        order = [hands[seat] * len(rows) + (seat - caller - 1) % len(rows) for seat in staying]
        starter = order.index(min(order))
        styles = [styles[seat] for seat in staying]
        rows, wins = [rows[seat] for seat in staying], [wins[seat] for seat in staying]
    return len(styles) == 1 and styles[0].learner


def _play_round(
    coach: Coach,
    house: House,
    deck: Ints,
    styles: list[Style],
    rows: list[int],
    bonus_due: list[bool],
    seat: int,
) -> tuple[int, list[int], list[int]]:
    players, caller = len(styles), NOBODY
    table = deal_table(house, deck, players)
    stakes = {
        each: stakes_of(
            house,
            rows[each],
            bonus_due[each],
            np.array([rows[r] for r in rivals_of(each, players)]),
        )
        for each in range(players)
        if styles[each].learner
    }
    steps = [Step(NOBODY, NOBODY, 0.0, 0.0)]
    for turn in range(TURNS_PER_PLAYER * players):
        runs_long = turn >= LONG_ROUND * players
        if not len(table.hands[seat]):
            called = True
        elif styles[seat].learner:
            steps.append(_learner_move(coach, house, table, stakes[seat], seat, runs_long))
            called = steps[-1].lesson == NOBODY
        else:
            called = _habitual_move(house, table, styles[seat], seat, runs_long)
        if called:
            caller = seat
            break
        seat = (seat + 1) % players

    hands = [total_of(house, hand) for hand in table.hands]
    after = rows_after_round(house, rows, bonus_due, caller, hands)
    for learner, at_stake in stakes.items():
        gone = np.ones(STAGES, np.float32)
        for rival in rivals_of(learner, players):
            gone *= house.rival_gone[after[rival]]
        _grade(coach.lessons, steps, learner, worth(house, at_stake, after[learner], gone))
    return caller, hands, after


def _succeeds(caller: int, hands: list[int]) -> bool:
    return len([hand for hand in hands if hand <= hands[caller]]) == 1


def rows_after_round(
    house: House, rows: list[int], bonus_due: list[bool], caller: int, hands: list[int]
) -> list[int]:
    """The bot's own picture of scoring, in which `lowest` spares every assafer."""
    after = [row_after(house, row, hands[seat]) for seat, row in enumerate(rows)]
    if caller == NOBODY:
        return after
    for seat, hand in enumerate(hands):
        if house.spares_assafers and hand <= hands[caller]:
            after[seat] = rows[seat]
    if _succeeds(caller, hands):
        after[caller] = max(0, rows[caller] - house.bonus * bonus_due[caller])
    else:
        after[caller] = row_after(house, rows[caller], hands[caller] + house.penalty)
    return after


def _habitual_move(house: House, table: Table, style: Style, seat: int, runs_long: bool) -> bool:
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


def _learner_move(
    coach: Coach, house: House, table: Table, stakes: Stakes, seat: int, runs_long: bool
) -> Step:
    sight, discards = sight_of(house, table, seat), list_discards(house, table.hands[seat])
    appraisal = appraise(coach.networks, house, stakes, sight, discards, True)
    _note_rival(coach.lessons, house, table, sight, appraisal)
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
    lessons: Lessons, house: House, table: Table, sight: Sight, appraisal: Appraisal
) -> None:
    rival = np.random.randint(len(sight.rivals))
    seat, lesson = sight.rivals[rival], lessons.written[1] % len(lessons.rivals)
    hidden = total_of(house, table.hands[seat]) - total_of(house, known_cards(table.memory, seat))
    lessons.written[1] += 1
    lessons.rivals[lesson, :TABLE_WIDTH] = appraisal.table[0]
    lessons.rivals[lesson, TABLE_WIDTH:] = appraisal.rivals[rival]
    lessons.hidden_totals[lesson] = min(hidden, HIDDEN_TOTALS - 1)


def _grade(lessons: Lessons, steps: list[Step], seat: int, outcome: float) -> None:
    """Work back from the outcome. What a trial move cost is not held against the turns before."""
    for step in steps[::-1]:
        if step.seat == seat:
            if step.lesson != NOBODY:
                lessons.worths[step.lesson] = outcome
            outcome = step.best + HINDSIGHT * (outcome - step.chosen)
