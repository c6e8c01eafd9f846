"""Refuse what cannot have happened at a table."""

from collections.abc import Container, Sequence

from scoring.rules.errors import Impossible, Path
from scoring.rules.messages import Message, gettext_noop
from scoring.rules.record import (
    MAX_PLAYERS,
    MAX_POINTS,
    MAX_ROUNDS,
    MIN_PLAYERS,
    Player,
    Record,
    Round,
)
from scoring.rules.scorer import score
from scoring.rules.sheet import Sheet

REFUSALS = {
    "player_count": gettext_noop("A match needs %(fewest)s to %(most)s players."),
    "too_few_starters": gettext_noop("At least two players must be in from the first round."),
    "too_many_rounds": gettext_noop("A match holds at most %(most)s rounds."),
    "starting_total_too_high": gettext_noop(
        "%(name)s cannot start on %(total)s: the limit is %(limit)s."
    ),
    "no_such_round": gettext_noop("There is no round %(round)s."),
    "left_before_joining": gettext_noop("%(name)s cannot leave before joining."),
    "too_many_hands": gettext_noop("Round %(round)s has %(hands)s hands for %(players)s players."),
    "too_few_hands": gettext_noop("Round %(round)s needs the hands of at least two players."),
    "no_such_seat": gettext_noop("Round %(round)s names seat %(seat)s, where nobody sits."),
    "impossible_hand": gettext_noop(
        "%(name)s cannot hold %(hand)s in round %(round)s: a hand runs from 0 to %(highest)s."
    ),
    "too_many_adjustments": gettext_noop(
        "Round %(round)s has %(adjustments)s adjustments for %(players)s players."
    ),
    "impossible_adjustment": gettext_noop(
        "An adjustment in round %(round)s is over %(most)s, one way or the other."
    ),
    "duplicate_id": gettext_noop("Each player and each round needs an id of its own."),
    "invalid_seating": gettext_noop("The seating must list each seat once."),
    "not_joined_yet": gettext_noop("%(name)s had not yet joined in round %(round)s."),
    "sat_out_with_hand": gettext_noop(
        "%(name)s cannot both sit out round %(round)s and hold a hand."
    ),
    "caller_without_hand": gettext_noop("%(name)s called in round %(round)s, so needs a hand."),
    "caller_too_high": gettext_noop(
        "%(name)s cannot call with %(hand)s in round %(round)s: "
        "the highest hand that may call (yaniv_max) is %(highest)s."
    ),
    "missing_hand": gettext_noop(
        "%(name)s needs a hand in round %(round)s, or to be marked as sitting out."
    ),
}
EVERY_ROUND = range(1, MAX_ROUNDS + 1)


def check_and_score(record: Record, new_rounds: Container[int] = EVERY_ROUND) -> Sheet:
    """Score a record, or raise `Impossible`.

    Only `new_rounds` need a hand from everyone still in: a correction may bring a player back
    into older rounds that have none of theirs.
    """
    _check_size(record)
    _check_ids(record)
    check_seating(record.full_seating, len(record.players))
    for seat, player in enumerate(record.players):
        _check_player(record, seat, player)
    for number, played in enumerate(record.rounds, start=1):
        _check_seats(record, number, played)
        _check_hands(record, number, played)
        _check_adjustments(record, number, played)
        _check_caller(record, number, played)
    sheet = score(record)
    _check_complete(sheet, new_rounds)
    return sheet


def check_seating(seating: Sequence[int], players: int) -> None:
    if sorted(seating) != list(range(players)):
        raise _refusal("invalid_seating", ("seating",))


def _refusal(code: str, path: Path, **values: object) -> Impossible:
    return Impossible(code, path, Message(REFUSALS[code], **values))


def _in_round(code: str, number: int, *path: str | int, **values: object) -> Impossible:
    return _refusal(code, ("rounds", number - 1, *path), round=number, **values)


def _check_size(record: Record) -> None:
    if not MIN_PLAYERS <= len(record.players) <= MAX_PLAYERS:
        raise _refusal("player_count", ("players",), fewest=MIN_PLAYERS, most=MAX_PLAYERS)
    if sum(player.joined_after_round == 0 for player in record.players) < MIN_PLAYERS:
        raise _refusal("too_few_starters", ("players",))
    if len(record.rounds) > MAX_ROUNDS:
        raise _refusal("too_many_rounds", ("rounds",), most=MAX_ROUNDS)


def _check_ids(record: Record) -> None:
    for key in ("players", "rounds"):
        seen = set()
        for index, each in enumerate(getattr(record, key)):
            if each.id and each.id in seen:
                raise _refusal("duplicate_id", (key, index, "id"))
            seen.add(each.id)


def _check_player(record: Record, seat: int, player: Player) -> None:
    total, left = player.starting_total, player.left_after_round
    limit = MAX_POINTS if record.rules.ending == "open" else record.rules.limit
    if total is not None and (total > limit or record.rules.puts_out(total)):
        path = ("players", seat, "starting_total")
        raise _refusal("starting_total_too_high", path, name=player.name, total=total, limit=limit)
    for key, gap in (("joined_after_round", player.joined_after_round), ("left_after_round", left)):
        if gap is not None and not 0 <= gap <= len(record.rounds):
            raise _refusal("no_such_round", ("players", seat, key), round=gap)
    if left is not None and left < player.joined_after_round:
        path = ("players", seat, "left_after_round")
        raise _refusal("left_before_joining", path, name=player.name)


def _check_seats(record: Record, number: int, played: Round) -> None:
    hands, players = len(played.hand_totals), len(record.players)
    if hands > players:
        raise _in_round("too_many_hands", number, "hand_totals", hands=hands, players=players)
    if played.caller is not None and not 0 <= played.caller < players:
        raise _in_round("no_such_seat", number, "caller", seat=played.caller)
    for index, seat in enumerate(played.sat_out):
        if not 0 <= seat < players:
            raise _in_round("no_such_seat", number, "sat_out", index, seat=seat)
        if played.hand(seat) is not None:
            name = record.players[seat].name
            raise _in_round("sat_out_with_hand", number, "sat_out", index, name=name)


def _check_hands(record: Record, number: int, played: Round) -> None:
    highest = record.rules.highest_hand
    for seat, (hand, player) in enumerate(zip(played.hand_totals, record.players, strict=False)):
        if hand is None:
            continue
        if not 0 <= hand <= highest:
            values = {"name": player.name, "hand": hand, "highest": highest}
            raise _in_round("impossible_hand", number, "hand_totals", seat, **values)
        if player.joined_after_round >= number:
            raise _in_round("not_joined_yet", number, "hand_totals", seat, name=player.name)


def _check_adjustments(record: Record, number: int, played: Round) -> None:
    given, players = len(played.adjustments), len(record.players)
    if given > players:
        values = {"adjustments": given, "players": players}
        raise _in_round("too_many_adjustments", number, "adjustments", **values)
    for seat, (points, player) in enumerate(zip(played.adjustments, record.players, strict=False)):
        if points is None:
            continue
        if abs(points) > MAX_POINTS:
            raise _in_round("impossible_adjustment", number, "adjustments", seat, most=MAX_POINTS)
        if player.joined_after_round >= number:
            raise _in_round("not_joined_yet", number, "adjustments", seat, name=player.name)


def _check_caller(record: Record, number: int, played: Round) -> None:
    seat = played.caller
    if seat is None:
        return
    name, hand, highest = record.players[seat].name, played.hand(seat), record.rules.yaniv_max
    if hand is None:
        raise _in_round("caller_without_hand", number, "hand_totals", seat, name=name)
    if hand > highest:
        values = {"name": name, "hand": hand, "highest": highest}
        raise _in_round("caller_too_high", number, "hand_totals", seat, **values)


def _check_complete(sheet: Sheet, new_rounds: Container[int]) -> None:
    for code, number, seat in sheet.warnings:
        if code == "missing_hand" and number and seat is not None and number in new_rounds:
            name = sheet.record.players[seat].name
            raise _in_round("missing_hand", number, "hand_totals", seat, name=name)
    for number, played in enumerate(sheet.record.rounds, start=1):
        if number in new_rounds and played.hand_count < MIN_PLAYERS and not played.is_line:
            raise _in_round("too_few_hands", number, "hand_totals")
