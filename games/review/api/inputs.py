"""What the review routes take."""

from django.utils.translation import gettext as _

from games.api.inputs import CardField
from games.engine import MAX_SEATS
from games.review.judge.described import Description, Rival
from scoring.api.rules import RulesInput
from scoring.rules import MAX_POINTS, Rules
from yaniv_api.core.api.fields import BoundedList, Flag, Input, Name, WholeNumber
from yaniv_api.core.types import Json

# Above anything that the rules allow, so that they can name the cause.
MOST_IN_HAND = 20
MOST_SEEN = 120


def _total() -> WholeNumber:
    return WholeNumber(-MAX_POINTS, MAX_POINTS, default=0, help_text="The score before this round.")


class ReviewQuery(Input):
    seat = WholeNumber(
        required=False, help_text="Whose moves to show. By default yours, or seat 0 if you watched."
    )


class RivalHandInput(Input):
    """What you know of one rival."""

    name = Name(required=False, help_text="For the reasons. By default Rival 1, Rival 2 and so on.")
    card_count = WholeNumber(0, MOST_IN_HAND)
    known_cards = BoundedList(
        CardField(), MOST_IN_HAND, required=False, help_text="Seen taken, and still held."
    )
    total = _total()


class PositionInput(Input):
    """Your turn, at a table with real cards."""

    rules = RulesInput(required=False)
    hand = BoundedList(CardField(), MOST_IN_HAND)
    discard = BoundedList(
        CardField(), MOST_IN_HAND, allow_empty=False, help_text="The latest discard, as it lies."
    )
    total = _total()
    rivals = BoundedList(
        RivalHandInput(),
        MAX_SEATS - 1,
        allow_empty=False,
        help_text="Those still in, in the order that they play, starting with the next.",
    )
    seen = BoundedList(
        CardField(), MOST_SEEN, required=False, help_text="Older discards, since the last shuffle."
    )
    thrown_group = Flag(
        default=None,
        allow_null=True,
        help_text="Whether you have thrown a set or run in this round. A short hand shows it, so "
        "it is needed only with both `take_after_group` and `slapdown`.",
    )


def description_in(body: Json) -> Description:
    rivals = tuple(
        Rival(each["card_count"], tuple(each.get("known_cards", ())), each["total"])
        for each in body["rivals"]
    )
    return Description(
        rules=Rules().changed(body.get("rules", {})),
        hand=tuple(body["hand"]),
        discard=tuple(body["discard"]),
        total=body["total"],
        rivals=rivals,
        seen=tuple(body.get("seen", ())),
        thrown_group=body["thrown_group"],
    )


def names_in(body: Json) -> list[str]:
    """By seat. No reason names the player, who has seat 0."""
    rivals = enumerate(body["rivals"], start=1)
    return ["", *(each.get("name", _("Rival %(number)s") % {"number": n}) for n, each in rivals)]
