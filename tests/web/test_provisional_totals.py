"""The page's small offline scorer agrees with the server's, on the whole sheet."""

import json
import shutil
import subprocess
from random import Random

import pytest

from scoring.rules import Player, Record, Round, Rules, check_and_score
from scoring.sheets import present_sheet
from yaniv_api.web import assets

MATCHES = 300
# Each stretch is a sheet from the server, or null for a new match, and the rounds played on it.
SCORE_STRETCHES = f"""
import {{ json }} from "node:stream/consumers";
import {{ blankSheet, withRound }} from "{(assets.ROOT / "score/provisional.js").as_uri()}";
const sheets = (await json(process.stdin)).map(({{ sheet, rules, names, rounds }}) =>
  rounds.reduce(withRound, sheet ?? blankSheet(rules, names)),
);
console.log(JSON.stringify(sheets, (key, value) => (key === "provisional" ? undefined : value)));
"""


def random_rules(random):
    limit = random.choice([20, 45, 60, 100, 200])
    exact_totals = random.sample([limit, limit // 2, 7, 12, 19], random.randint(0, 3))
    options = {
        "limit": limit,
        "yaniv_max": random.choice([5, 7]),
        "assaf_penalty": random.choice([0, 10, 30]),
        "zero_on_assaf": random.choice(["nobody", "assafers", "lowest"]),
        "halving": random.random() < 0.8,
        "reductions": [{"at": at, "to": random.randrange(at)} for at in exact_totals],
        "ending": random.choice(["last_standing", "last_standing", "first_out"]),
        "third_yaniv_bonus": random.choice([0, 20]),
    }
    return Rules().changed(options)


def sheet_of(record):
    return json.loads(json.dumps(present_sheet(check_and_score(record))))


def seats_in(sheet):
    return [player["seat"] for player in sheet["players"] if not player["out"]]


def random_round(random, sheet):
    seats = seats_in(sheet)
    resting = random.sample(seats, len(seats) > 2 and random.random() < 0.15)
    hands = {
        seat: random.randint(0, random.choice([6, 30])) for seat in seats if seat not in resting
    }
    caller = random.choice(list(hands)) if random.random() < 0.9 else None
    if caller is not None:
        hands[caller] = random.randint(0, sheet["rules"]["yaniv_max"])
    return {
        "caller": caller,
        "hand_totals": [hands.get(seat) for seat in range(max(seats) + 1)],
        "sat_out": resting,
    }


def with_a_coming_or_going(random, record, sheet):
    now = len(record.rounds)
    if random.random() < 0.5:
        return record.with_player_changed(random.choice(seats_in(sheet)), left_after_round=now)
    return record.with_player_added(Player(f"P{len(record.players)}", None, now))


def stretches(random):
    """For each spell with no connection: what the page has, and the server's sheet after it."""
    names = [f"P{seat}" for seat in range(random.randint(2, 6))]
    record = Record(random_rules(random), tuple(map(Player, names)))
    sheet = sheet_of(record)
    start = {"rules": sheet["rules"], "names": names}
    while sheet["status"] == "playing" and len(record.players) < 9:
        rounds = []
        while sheet["status"] == "playing" and len(rounds) < 5:
            rounds.append(played := random_round(random, sheet))
            hands, resting = tuple(played["hand_totals"]), tuple(played["sat_out"])
            record = record.with_round_added(Round(played["caller"], hands, resting))
            sheet = sheet_of(record)
        yield start | {"rounds": rounds}, sheet
        if sheet["status"] == "playing" and random.random() < 0.4:
            record = with_a_coming_or_going(random, record, sheet)
            sheet = sheet_of(record)
        start = {"sheet": sheet}


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("node"), reason="Node is not on PATH")
def test_provisional_sheets_equal_the_servers():
    cases = [case for seed in range(MATCHES) for case in stretches(Random(seed))]
    given, expected = zip(*cases, strict=True)
    command = ["node", "--input-type=module", "--eval", SCORE_STRETCHES]
    provisional = json.loads(subprocess.check_output(command, input=json.dumps(given), text=True))

    for ours, theirs in zip(provisional, expected, strict=True):
        assert ours == theirs
    rare_turns = ['"bonus": 20', '"reduction": {', '"out_reason": "left"', '"winners": [0, 1]']
    assert [each for each in rare_turns if each not in json.dumps(expected)] == []
