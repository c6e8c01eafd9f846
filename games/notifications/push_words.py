"""What a push says, in the active language."""

from django.utils.translation import gettext as _

from games.notifications.models import Delivery, Type
from scoring.matches.loaded import LoadedMatch
from scoring.models import Seat


def title_and_body(delivery: Delivery, loaded: LoadedMatch) -> tuple[str, str]:
    own = loaded.seat_of(delivery.endpoint.token.user_id)
    others = _people([seat for seat in loaded.seats if seat is not own])
    company = _("With %(names)s") % {"names": others} if others else _("Against the computer")
    body = " · ".join(filter(None, [loaded.match.title, company]))
    match delivery.type:
        case Type.YOUR_TURN:
            return _("Your turn"), body
        case Type.INVITED:
            sender = _isolated(delivery.data["sender"]["name"])
            return _("%(name)s invites you to a game") % {"name": sender}, body
        case Type.GAME_STARTED:
            return _("The cards are dealt"), body
    if own and own.won:
        return _("You win!"), body
    winners = _people([seat for seat in loaded.seats if seat.won])
    return _("Won by %(names)s") % {"names": winners} if winners else _("The computer wins"), body


def _people(seats: list[Seat]) -> str:
    return ", ".join(_isolated(seat.name) for seat in seats if not seat.bot)


def _isolated(name: str) -> str:
    """So that a name in the other direction does not reorder its sentence."""
    return f"\u2068{name}\u2069"
