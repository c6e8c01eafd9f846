"""The page's offline scorer agrees with the server's, on the whole sheet, after any change."""

import json
from dataclasses import replace
from random import Random
from uuid import UUID

from scoring.matches.view import present_sheet
from scoring.rules import OPTIONS, Impossible, Player, Record, Round, Rules, check_and_score
from scoring.rules.sheet import WARNINGS
from tests.support.node import evaluate, needs_node

MATCHES, MOST_CHANGES = 300, 25
# For each sheet from the server and a change to it: the new sheet, or null if it is refused.
SCORE_CHANGES = """async ({ changed, faultOf, recordOf }, cases) => {
  const { score } = await import(`${root}/model/provisional.js`);
  return cases.map(([sheet, change]) =>
    faultOf(recordOf(sheet), change) ? null : score(changed(recordOf(sheet), change)),
  );
}"""


def new_id(random):
    return UUID(int=random.getrandbits(128))


def random_rules(random):
    """Any option of a choice or a switch is drawn by itself. The numbers keep matches short."""
    limit = random.choice([20, 45, 60, 100, 200])
    choices = {each.name: random.choice(each.choices) for each in OPTIONS if each.choices}
    is_open = choices["ending"] == "open"
    exact_totals = random.sample(
        [limit, limit // 2, 7, 12, 19, *[limit + 5] * is_open], random.randint(0, 3)
    )
    return {
        **choices,
        **{each.name: random.random() < 0.7 for each in OPTIONS if each.type == "boolean"},
        "limit": limit,
        "yaniv_max": random.choice([5, 7]),
        "assaf_penalty": random.choice([0, 10, 30]),
        "reductions": [{"at": at, "to": random.randrange(at)} for at in exact_totals],
        "third_yaniv_bonus": random.choice([0, 20]),
        "max_rounds": random.choice([None, None, None, 8]),
    }


def as_json(sheet):
    shown = json.loads(json.dumps(present_sheet(sheet)))
    for player, recorded in zip(shown["players"], sheet.record.players, strict=True):
        player["id"] = str(recorded.id)
    for warning in shown["warnings"]:
        del warning["detail"]
    return shown


def random_round(random, sheet, round_id):
    seats = [each.seat for each in sheet.standings if not each.out or random.random() < 0.1]
    seats = seats if len(seats) > 1 else [0, 1]
    every_seat = range(len(sheet.standings))
    adjusted = {seat: random.randint(-20, 40) for seat in seats if random.random() < 0.08}
    adjustments = tuple(adjusted.get(seat) for seat in every_seat)
    if adjusted and random.random() < 0.5:
        return Round(None, (), (), adjustments, "A line", round_id)
    resting = random.sample(seats, len(seats) > 2 and random.random() < 0.15)
    hands = {s: random.randint(0, random.choice([3, 30])) for s in seats if s not in resting}
    caller = random.choice(list(hands)) if random.random() < 0.9 else None
    if caller is not None:
        hands[caller] = random.randint(0, sheet.record.rules.yaniv_max)
    return Round(
        caller, tuple(map(hands.get, every_seat)), tuple(resting), adjustments, "", round_id
    )


def by_player(record, played):
    ids = [str(player.id) for player in record.players]

    def named(values):
        return {ids[seat]: value for seat, value in enumerate(values) if value is not None}

    return {
        "caller": None if played.caller is None else ids[played.caller],
        "hands": named(played.hand_totals),
        "sat_out": [ids[seat] for seat in played.sat_out],
        "adjustments": named(played.adjustments),
        "note": played.note,
    }


def change_a_round(random, sheet, kind):
    record = sheet.record
    appends = kind == "add" and not sheet.finished
    number = len(record.rounds) + 1 if appends else random.randint(1, len(record.rounds))
    old_id = None if appends else record.rounds[number - 1].id
    if kind == "delete":
        return {"type": kind, "id": str(old_id)}, record.without_round(number), ()
    played = random_round(random, sheet, old_id if kind == "correct" else new_id(random))
    change = {"id": str(played.id), "round": by_player(record, played), "number": number}
    if kind == "correct":
        return change | {"type": kind}, record.with_round_corrected(number, played), [number]
    change |= {"type": "add", "before": old_id and str(old_id)}
    return change, record.with_round_inserted(number, played), [number]


def change_the_table(random, sheet, kind):
    record, now = sheet.record, len(sheet.rounds)
    if kind == "join":
        fields = {"name": f"P{len(record.players)}", "starting_total": random.choice([0, 15])}
        player = Player(**fields, joined_after_round=now, id=new_id(random))
        return {"type": kind, "id": str(player.id), "fields": fields}, record.with_player_added(
            player
        )
    if kind == "leave":
        seat = random.choice([each.seat for each in sheet.standings if not each.out])
        change = {"type": "player", "id": str(record.players[seat].id), "fields": {"left": True}}
        return change, record.with_player_changed(seat, left_after_round=now)
    seating = random.sample(range(len(record.players)), len(record.players))
    fields = {
        "seating": [str(record.players[seat].id) for seat in seating],
        "rules": random_rules(random),
    }
    after = replace(record, seating=tuple(seating), rules=record.rules.changed(fields["rules"]))
    return {"type": "card", "id": "", "fields": fields}, after


def changes(random):
    """Each sheet, a change to it, and what the server makes of that."""
    players = tuple(
        Player(f"P{seat}", 0, id=new_id(random)) for seat in range(random.randint(2, 6))
    )
    sheet = check_and_score(Record(Rules().changed(random_rules(random)), players))
    for _ in range(MOST_CHANGES):
        kinds = ["card"] + ["add"] * 12 * (not sheet.finished)
        kinds += ["join", "leave"] * (not sheet.finished and len(sheet.standings) < 9)
        kind = random.choice(kinds + ["insert", "correct", "delete"] * bool(sheet.rounds))
        if kind in ("card", "join", "leave"):
            (change, record), new_rounds = change_the_table(random, sheet, kind), ()
        else:
            change, record, new_rounds = change_a_round(random, sheet, kind)
        try:
            after = check_and_score(record, new_rounds)
        except Impossible:
            after = None
        yield (as_json(sheet), change), after and as_json(after)
        sheet = after or sheet


@needs_node
def test_provisional_sheets_and_refusals_equal_the_servers():
    cases = [case for seed in range(MATCHES) for case in changes(Random(seed))]
    given, expected = zip(*cases, strict=True)
    provisional = evaluate("model/record.js", SCORE_CHANGES, given)

    for case, ours, theirs in zip(given, provisional, expected, strict=True):
        assert ours == theirs, case
    everything = json.dumps(expected)
    rare_turns = ['"bonus": 20', '"reduction": {', '"out_reason": "left"', '"winners": [0, 1]']
    rare_turns += ['"took_part": false', '"adjustment": -', ", null, {", *WARNINGS]
    assert [each for each in rare_turns if each not in everything] == []
