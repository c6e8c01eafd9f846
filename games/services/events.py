"""What the table is told of the cards. Anything hidden goes in one seat's part, or in nobody's."""

from collections.abc import Iterable
from datetime import datetime

from games.engine import (
    Event,
    RoundEnded,
    RoundState,
    StockReshuffled,
    TurnPlayed,
    card_code,
    card_codes,
    hand_total,
    view_of,
)
from games.moves import present_legal, present_turn
from games.services import schedule
from scoring.matches.loaded import LoadedMatch
from scoring.matches.view import present_round
from yaniv_api.core.times import in_json
from yaniv_api.core.types import Json

# No viewer has this seat. It keeps the order of the stock, which completes the record.
NOBODY = -1


def round_dealt(loaded: LoadedMatch, state: RoundState) -> None:
    public = {
        "round_number": loaded.match.game.round_number,
        "starter": state.turn_seat,
        "discard": card_codes(state.discard),
        "stock_count": len(state.stock),
        "card_counts": [len(hand or ()) for hand in state.hands],
    }
    hands = {seat: _hand(state, seat) for seat, hand in enumerate(state.hands) if hand}
    loaded.emit("round_dealt", public, hands | {NOBODY: {"stock": card_codes(state.stock)}})


def turn_started(loaded: LoadedMatch, state: RoundState, seat: int) -> None:
    deadline, away_at = _as_text(schedule.deadline(loaded)), _as_text(schedule.away_at(loaded))
    public = {"seat": seat, "deadline": deadline, "away_at": away_at}
    legal = view_of(state, seat).legal
    loaded.emit(
        "turn_started", public, {seat: _hand(state, seat) | {"legal": present_legal(legal)}}
    )


def move_made(
    loaded: LoadedMatch, state: RoundState, happened: Iterable[Event], played_by: schedule.PlayedBy
) -> None:
    for event in happened:
        match event:
            case TurnPlayed(turn, drawn):
                public = present_turn(turn) | {
                    "card_count": len(state.hands[turn.seat] or ()),
                    "stock_count": 0 if turn.reshuffled else len(state.stock),
                    "played_by": played_by,
                }
                own = _hand(state, turn.seat) | {"drawn": card_code(drawn)}
                loaded.emit("turn_played", public, {turn.seat: own})
            case StockReshuffled(stock):
                secret = {NOBODY: {"stock": card_codes(stock)}}
                loaded.emit("stock_reshuffled", {"stock_count": len(stock)}, secret)
            case RoundEnded(caller) if caller is not None:
                loaded.emit("yaniv_called", {"seat": caller, "played_by": played_by})


def round_scored(loaded: LoadedMatch, ended: RoundEnded, played_by: schedule.PlayedBy) -> Json:
    hands = [None if hand is None else card_codes(hand) for hand in ended.hands]
    data = present_round(loaded.sheet, len(loaded.rounds)) | {"hands": hands}
    data["played_by"] = None if ended.caller is None else played_by
    loaded.emit("round_scored", data)
    return data


def _as_text(moment: datetime | None) -> str | None:
    return in_json(moment) if moment else None


def _hand(state: RoundState, seat: int) -> Json:
    hand = state.hands[seat] or ()
    return {"hand": card_codes(hand), "hand_total": hand_total(hand, state.rules)}
