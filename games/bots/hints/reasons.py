"""Everything that a hint can say."""

from typing import NamedTuple

from games.bots.verdict import SLIGHT_LOSS
from games.engine import JOKER, Cards, rank, suit
from games.engine.cards import RANK_NAMES
from scoring.rules import Message, gettext_noop

SUIT_SIGNS = "♣♦♥♠"
JOKER_SIGN = "🃏"
# By code. What follows a dot tells one wording of a code from another.
TEXTS = {
    "call": gettext_noop("Call Yaniv with your hand of %(total)s."),
    "only_move": gettext_noop("You have no cards left, so calling Yaniv is your only move."),
    "wait": gettext_noop(
        "You may call with %(total)s, but playing on adds about %(percent)s%% to your chance of "
        "winning."
    ),
    "wait.barely": gettext_noop(
        "You may call with %(total)s. Playing on is barely better, so either will do."
    ),
    "assaf_chance": gettext_noop("The chance of Assaf is about %(percent)s%%."),
    "assaf_unlikely": gettext_noop("The chance of Assaf is under 1%%."),
    "assaf_likely": gettext_noop("The chance of Assaf is over 99%%."),
    "assaf_impossible": gettext_noop("Nobody can catch you: the cards that are left rule it out."),
    "assaf_certain": gettext_noop("An Assaf is certain: the cards that are left allow no escape."),
    "threat_one_card": gettext_noop("%(name)s holds one card, and could catch you."),
    "threat": gettext_noop("%(name)s holds %(count)s cards, and could catch you."),
    "threat_no_cards": gettext_noop("%(name)s has no cards left, and would catch you."),
    "assaf_reduces": gettext_noop(
        "An Assaf would land you on exactly %(at)s, which drops to %(to)s."
    ),
    "assaf_puts_out": gettext_noop("An Assaf would put you out of the match."),
    "assaf_costs": gettext_noop("An Assaf would cost you %(points)s points."),
    "lie_in_wait": gettext_noop(
        "Wait for %(name)s to call: catch them and they score %(penalty)s or more, where a call "
        "now costs them about %(points)s."
    ),
    "lie_in_wait.anyone": gettext_noop(
        "Wait for a rival to call: catch them and they score %(penalty)s or more."
    ),
    "wait_for_lower": gettext_noop(
        "Wait for a lower hand, which is safer to call with and may catch a rival's call."
    ),
    "rival_near_limit": gettext_noop(
        "%(name)s is on %(total)s, and goes out by scoring %(points)s or more."
    ),
    "rival_may_reduce": gettext_noop(
        "A call now could land %(name)s on exactly %(at)s, which drops to %(to)s."
    ),
    "aim": gettext_noop(
        "Aim for a hand of %(points)s: it would land you on exactly %(at)s, which drops to %(to)s."
    ),
    "shed_highest": gettext_noop("Discard the %(cards)s: you hold nothing higher."),
    "shed_as_high": gettext_noop(
        "Discard the %(cards)s: it counts %(points)s, the same as your %(card)s."
    ),
    "shed_card": gettext_noop("Discard %(cards)s, worth %(points)s."),
    "shed_pair": gettext_noop("The pair %(cards)s sheds %(points)s points."),
    "shed_set": gettext_noop("The set %(cards)s sheds %(points)s points."),
    "shed_run": gettext_noop("The run %(cards)s sheds %(points)s points."),
    "keep_group": gettext_noop("Keep %(cards)s: they can go down together later."),
    "keep_joker": gettext_noop("Keep the joker: it counts nothing, and can fill a later run."),
    "keep_partner": gettext_noop("Keep %(cards)s to go down with the card that you take."),
    "keep_near_run": gettext_noop("Keep %(cards)s: one more card makes a run."),
    "keep_for_pair": gettext_noop(
        "Keep the %(card)s for now: others throw high cards first, so it may find a pair "
        "and shorten your hand."
    ),
    "shorter_hand": gettext_noop(
        "That sheds more cards than %(cards)s would, and a short hand is quicker to bring down."
    ),
    "deny_next": gettext_noop(
        "Hold back the %(card)s: %(name)s plays next, and picked up cards that go with it."
    ),
    "take_joker": gettext_noop("Take the joker: it counts nothing, and can fill a run."),
    "take_pair": gettext_noop("Take the %(card)s: it pairs with yours."),
    "take_set": gettext_noop("Take the %(card)s: it makes the set %(cards)s."),
    "take_run": gettext_noop("Take the %(card)s: it makes the run %(cards)s."),
    "take_low": gettext_noop(
        "Take the %(card)s: the cards that you have not seen average %(average)s."
    ),
    "take_near_run": gettext_noop("Take the %(card)s: %(cards)s is one card short of a run."),
    "take_known": gettext_noop("Take the %(card)s: it leaves you on exactly %(total)s."),
    "take_sure": gettext_noop("Take the %(card)s, and your hand is worth %(total)s."),
    "draw_nothing_fits": gettext_noop(
        "Draw from the stock: nothing on offer is low, or goes with the cards you keep."
    ),
    "draw_to_call": gettext_noop(
        "Draw from the stock: the %(card)s would leave you on %(total)s, too high to call."
    ),
    "draw_for_group": gettext_noop(
        "Draw from the stock: the %(card)s goes with nothing you keep, and %(count)s of the "
        "%(unseen)s cards that you have not seen do."
    ),
    "draw_better": gettext_noop("Draw from the stock: it is a better bet than %(cards)s."),
    "draw_long_round": gettext_noop("Draw from the stock: this round needs fresh cards to end."),
    "draw_only": gettext_noop(
        "Draw from the stock: you may take a discard only once you have thrown a set or run."
    ),
    "ends_round": gettext_noop(
        "Draw the last card of the stock: the round ends, and everyone scores their hand."
    ),
    "stock_runs_out": gettext_noop(
        "The stock may run out before your next turn, ending the round."
    ),
    "can_call_next": gettext_noop("That leaves you %(total)s, low enough to call next turn."),
    "may_call_next": gettext_noop(
        "Draw a card worth %(value)s or less, and you can call next turn."
    ),
    "on_reduction": gettext_noop(
        "Scoring that hand of %(total)s lands you on exactly %(at)s, which drops to %(to)s."
    ),
    "near_aim": gettext_noop("A card worth %(value)s would give you that hand."),
    "aim_next_turn": gettext_noop(
        "Next turn, swapping %(cards)s for a card worth %(value)s would give you that hand."
    ),
    "near_reduction": gettext_noop(
        "Draw a card worth %(value)s, and your hand would land you on exactly %(at)s, "
        "which drops to %(to)s."
    ),
    "plain_as_good": gettext_noop(
        "The plain move is about as good: discard %(cards)s and draw from the stock."
    ),
    "plain_as_good.take": gettext_noop(
        "The plain move is about as good: discard %(cards)s and take the %(card)s."
    ),
    "plain_costs": gettext_noop(
        "Simply discarding %(cards)s and drawing takes about %(percent)s%% off your chance of "
        "winning."
    ),
    "plain_costs.take": gettext_noop(
        "Simply discarding %(cards)s for the %(card)s takes about %(percent)s%% off your chance of "
        "winning."
    ),
    # The rest set one turn against another.
    "misses_call": gettext_noop(
        "Taking the %(card)s leaves you %(total)s, low enough to call next turn."
    ),
    "misses_reduction": gettext_noop(
        "Taking the %(card)s leaves you a hand of %(total)s. Scoring it lands you on exactly "
        "%(at)s, which drops to %(to)s."
    ),
    "feeds_next": gettext_noop(
        "Throwing the %(card)s feeds %(name)s, who plays next and picked up cards that go with it."
    ),
    "gives_low_card": gettext_noop("Throwing the %(card)s offers %(name)s a low card."),
    "breaks_group": gettext_noop(
        "Throwing %(other)s breaks up %(cards)s, which could go down together."
    ),
    "sheds_more": gettext_noop(
        "Throwing %(cards)s sheds %(points)s, and %(other)s only %(fewer)s."
    ),
    "takes_high_card": gettext_noop(
        "The %(card)s makes no set or run with the cards you keep, and those that you have not "
        "seen average %(average)s."
    ),
    "draw_instead": gettext_noop("Draw from the stock, and leave the %(card)s."),
    "slap": gettext_noop("Slap down if the chance comes: it leaves you one card fewer."),
    "lay": gettext_noop("Lay your discard as %(cards)s."),
}


class Reason(NamedTuple):
    code: str
    message: Message


def reason(wording: str, **values: object) -> Reason:
    return Reason(wording.partition(".")[0], Message(TEXTS[wording], **values))


def priced_reason(wording: str, if_slight: str, loss: float, **values: object) -> Reason:
    if loss < SLIGHT_LOSS:
        return reason(if_slight, **values)
    return reason(wording, percent=round(100 * loss, 1), **values)


def faces(cards: Cards) -> str:
    """Cards as a player sees them: `7♥ 8♥ 9♥`."""
    return " ".join(
        JOKER_SIGN if card == JOKER else RANK_NAMES[rank(card)] + SUIT_SIGNS[suit(card)]
        for card in cards
    )
