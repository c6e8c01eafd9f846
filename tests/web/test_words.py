"""What the pages say about the server's answers."""

import pytest

from scoring.rules import PRESETS
from tests.games.api.arrange import arranged_game
from tests.support.deals import stack
from tests.support.node import evaluate, needs_node
from tests.support.play import let_time_pass, new_game, new_scorecard, tick

pytestmark = [needs_node, pytest.mark.any_database]

LAST_ROUND = """({ verdict, arithmetic }, { rounds, players, rules }) => {
  const last = rounds.at(-1);
  return [verdict(last, players, rules), last.results.map((each) => arithmetic(last, each, rules))];
}"""
MESSAGE = """async ({ summariseMatch, summariseTable }, shared) => {
  const { messageOf } = await import(`${root}/share/message.js`);
  return messageOf(await (shared.standings ? summariseTable : summariseMatch)(shared), null);
}"""
GUIDE = """async ({ default: guide }) => {
  const page = { root: new Node(), query: new URLSearchParams(), setTitle() {} };
  return guide(page).then(() => page.root);
}"""


@pytest.mark.parametrize(
    ("rules", "rounds", "words", "sums"),
    [
        (
            {"tie": "safe"},
            [(0, [4, 4])],
            "Yaniv! Ana called on 4 and scores 0 Ben A tie is no Assaf: scores 4",
            ["0 + 0 = 0", "0 + 4 = 4"],
        ),
        (
            {"zero_on_assaf": "everyone"},
            [(0, [4, 3])],
            "Assaf! 4 + 30 Ana is caught by Ben (3). Nobody else scores."
            " Ben Scores 0 for the Assaf",
            ["0 + 4 + 30 = 34", "0 + 0 = 0"],
        ),
        (
            {"assaf_adds_hand": False, "zero_on_assaf": "assafers"},
            [(0, [4, 3])],
            "Assaf! +30 Ana is caught by Ben (3) Ben Scores 0 for the Assaf",
            ["0 + 30 = 30", "0 + 0 = 0"],
        ),
        (
            {"third_yaniv_bonus": 20},
            [(0, [1, 20]), (0, [1, 20]), (0, [1, 10])],
            "Yaniv! Ana called on 1 and scores 0"
            " Ana Third Yaniv: 20 off Ben Exactly 50, down to 25",
            ["0 + 0 − 20 = -20", "40 + 10 = 50 → 25"],
        ),
    ],
    ids=["a safe tie", "a lone loser", "a flat Assaf", "a bonus and a halving"],
)
def test_a_rounds_verdict_and_sums(ana, rules, rounds, words, sums):
    _path, card = new_scorecard(ana, ("Ana", "Ben"), rounds, rules=rules)

    assert evaluate("widgets/verdict.js", LAST_ROUND, card) == [words, sums]


def test_a_penalty_comes_after_a_halving_and_needs_no_hand(ana):
    path, _card = new_scorecard(ana)
    played = {"hand_totals": [1, 50, None], "sat_out": [2], "adjustments": [None, 5, -3]}

    card = ana.post(f"{path}/rounds", {"caller": 0, **played})

    sums = ["0 + 0 = 0", "0 + 50 = 50 → 25 + 5 = 30", "0 − 3 = -3"]
    assert evaluate("widgets/verdict.js", LAST_ROUND, card)[1] == sums


def test_a_showdown_marks_a_caught_caller_and_whoever_caught_them(ana, ben):
    path = arranged_game(ana, ben, hands=["4H", "AS"])
    game = ana.post(f"{path}/yaniv")
    rows = "({ shownHands }, game) => shownHands(game, game.last_round).children"

    caller, catcher = evaluate("table/showdown.js", rows, game)

    assert "Ana Caught 0 + 4 + 30 = 34" in caller
    assert "Ben Assaf 0 + 1 = 1" in catcher


def test_a_showdown_marks_a_call_that_was_made_for_a_late_player(ana, ben):
    path = arranged_game(ana, ben, hands=["JK", "9S 9D QC"], turn_seconds=600)
    let_time_pass(seconds=601)
    tick()
    rows = "({ shownHands }, game) => shownHands(game, game.last_round).children"

    assert "Ana Yaniv Late" in evaluate("table/showdown.js", rows, ben.get(path))[0]


@pytest.mark.parametrize(
    ("rounds", "fields", "lines"),
    [
        ([], {}, ["About to start", "1. A: 0", "0 rounds · Limit 100"]),
        (
            [(0, [1, 9, 9, 9])],
            {"rules": {"ending": "open"}},
            ["After round 1", "1 round · No limit"],
        ),
        ([(None, [9, 9, 9, 9])], {"stopped": True}, ["🏆 4 players share the win!", "🥇 D: 9"]),
    ],
    ids=["not begun", "no limit", "a four-way tie"],
)
def test_a_match_as_a_message(ana, rounds, fields, lines):
    _path, card = new_scorecard(ana, "ABCD", rounds, **fields)

    assert set(lines) <= set(evaluate("share/summary.js", MESSAGE, card).splitlines())


def test_a_game_that_was_resigned_as_a_message(ana, ben):
    path, view = new_game(ana, ben)
    ben.post(f"{path}/resign")

    message = evaluate("share/summary.js", MESSAGE, ana.get(f"/matches/{view['id']}"))

    assert {"🏆 Ana wins!", "🥈 Ben: 0 (Left)"} <= set(message.splitlines())


@pytest.mark.parametrize(
    ("people", "contenders", "lines"),
    [
        (0, 0, ["No results yet", "Spring · 9 matches"]),
        (18, 1, ["🏆 P0 is clearly ahead", "🥇 P0: 1000 (won 1 of 9)", "and 2 more"]),
        (4, 2, ["Too close to call between P0 and P1", "1. P1: 1000 (won 1 of 9)"]),
        (9, 5, ["Too close to call between P0, P1, and 3 others"]),
    ],
)
def test_a_league_table_as_a_message(people, contenders, lines):
    figures = {"rating": 1000, "rank": 1, "provisional": False, "wins": 1, "matches": 9}
    standings = [
        {"name": f"P{seat}", "seat": seat, "contender": seat < contenders, **figures}
        for seat in range(people)
    ]
    table = {"title": "Fridays", "period": "Spring", "match_count": 9, "standings": standings}
    table["clear"] = contenders == 1

    assert set(lines) <= set(
        evaluate("share/summary.js", MESSAGE, table | {"ratings": "/none"}).splitlines()
    )


@pytest.mark.parametrize(
    ("rules", "said", "unsaid"),
    [
        (
            {
                "jokers": 0,
                "yaniv_max": 2,
                "assaf_adds_hand": False,
                "ending": "open",
                "max_rounds": 9,
            },
            ["you score 30.", "Nobody goes out", "stops after 9 rounds", "Holds 1 +1"],
            ["oker", "Holds 3", "Out"],
        ),
        (
            {"face_cards": "ranked", "jokers_in_sets": True, "take_any_from_set": True},
            ["11, 12, 13", "in a run or a set", "From a set, you may take any card"],
            ["10 each", "Slapdown"],
        ),
        (
            {"yaniv_max": 0, "zero_on_assaf": "lowest", "third_yaniv_bonus": 20, "halving": False},
            ["On 0 or less", "Holds 0 +0", "The lowest hand that caught you", "takes 20 off"],
            ["lucky"],
        ),
        (
            PRESETS["dhumbal"].to_json(),
            ["11, 12, 13", "last card of the stock", "hand plus 25", "Reach 100", "100 Out"],
            ["oker", "lucky", "Go over"],
        ),
        (
            {"out_at_limit": True, "tie": "shared", "zero_on_assaf": "everyone", "yaniv_max": 1},
            ["you both score 0", "Everyone else scores 0", "Go over 100", "101 Out"],
            ["the same or less", "Holds 1 +", "Reach"],
        ),
        (
            {"min_run": 2, "ace_high": True, "mixed_runs": True, "take_after_group": True},
            ["2 or more in a row in any suits", "after the king", "A run of two", "only once you"],
            ["ace is low", "one suit"],
        ),
    ],
)
def test_how_to_play_tells_these_rules_and_no_others(api, rules, said, unsaid):
    reference = api.get("/rules")
    reference["defaults"] |= rules

    words = evaluate("rules/rules.js", GUIDE, answers={"/rules": reference})

    assert [each for each in said + unsaid if each in words] == said


def test_what_a_change_would_do_and_what_undoing_it_would(ana):
    path, before = new_scorecard(ana, rounds=[(0, [1, 9, 45])], rules={"limit": 50})
    ana.post(f"{path}/rounds", {"caller": 0, "hand_totals": [1, 2, 9]})
    after = ana.patch(f"{path}/players/1", {"left": True})
    both_ways = "({ effects }, [a, b]) => [effects(a, b), effects(b, a)]"

    (done, ending), (undone, going_on) = evaluate("score/effects.js", both_ways, [before, after])

    assert done == "Ben 9 → 11 Left Cy 45 → 54 Out"
    assert undone == "Ben 11 → 9 Back in Cy 54 → 45 Back in"
    assert (ending, going_on) == ("The game will be over.", "The game will go on.")


def test_a_replay_tells_of_a_slapdown_a_late_turn_and_a_resignation(ana, ben):
    stack("KS 2H 3H 4D 9C", "? ? ? ? ?", discard="?", stock="KD")
    path, _view = new_game(ana, ben, turn_seconds=600, rules={"slapdown": True, "yaniv_max": 0})
    ana.post(f"{path}/turn", {"discard": ["KS"], "draw": "stock", "slapdown": True})
    let_time_pass(seconds=601)
    tick()
    ben.post(f"{path}/resign")
    steps = """({ narrate }, game) =>
      game.rounds.flatMap((round) => round.steps.map((step) => narrate(game, { round, step })))"""

    _deal, slap, late, resignation = evaluate("history/scene.js", steps, ana.get(f"{path}/replay"))

    assert ("slap" in slap.lower(), "time" in late.lower()) == (True, True)
    assert resignation == "Ben resigns."


def test_a_chart_follows_a_late_player_and_one_who_is_out(ana):
    path, _card = new_scorecard(ana, rounds=[(0, [1, 9, 45])], rules={"limit": 50})
    ana.post(f"{path}/players", {"name": "Dee", "starting_total": 21})
    ana.post(f"{path}/rounds", {"caller": 0, "hand_totals": [1, 2, 9, 5]})
    card = ana.post(f"{path}/rounds", {"caller": 0, "hand_totals": [1, 2, None, 5]})
    lines = """({ course }, card) => card.players.slice(2).map((player) =>
      course(card, player).map(({ round, total }) => [round, total]))"""

    cy, dee = evaluate("widgets/chart.js", lines, card)

    assert (dict(cy), dict(dee)) == ({0: 0, 1: 45, 2: 54}, {1: 21, 2: 26, 3: 31})


def test_the_table_names_a_bot_and_marks_a_program(ana, ben):
    ben.patch("/me", {"is_bot": True})
    _path, view = new_game(ana, ben, bots=["weak"] * 2)

    names = evaluate("table/parts.js", "({ nameOf }, { players }) => players.map(nameOf)", view)

    assert names == ["Ana", "Weak bot", "Weak bot 2", "Ben (program)"]


def test_two_phones_rounds_side_by_side_show_penalties_notes_and_gaps(ana):
    _path, card = new_scorecard(ana, ("Ana", "Ben"))
    first, second = (player["id"] for player in card["players"])
    line = {"caller": None, "hands": {}, "adjustments": {first: 5, second: -3}, "note": "Misdeal"}
    played = {"caller": first, "hands": {first: 0}, "adjustments": {}, "note": ""}
    rows = [{"theirs": line}, {"mine": played}]
    draw = "({ sideBySide }, [card, rows]) => sideBySide(card, rows).children.slice(1)"

    words = evaluate("score/side-by-side.js", draw, [card, rows])

    assert words == ["Ana +5 Ben −3 Misdeal –", "– Ana Called 0"]
