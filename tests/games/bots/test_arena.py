import json
import os
import random
import sys
from io import StringIO

import numpy as np
import pytest
from django.core.management import CommandError, call_command

from games.bots import normal
from games.bots.arena import NAMED_BOTS, Contest, play_match
from games.bots.arena.report import wilson_interval
from games.engine import STOCK, Turn, Yaniv
from games.management.commands.arena import Command
from scoring.rules import Rules
from tests.games.engine.positions import random_table
from tests.support.server import ROOT

seats_seen = []


def seat_noter(position):
    seats_seen.append(position.seat)
    return normal(position)


def reckless(position):
    return Yaniv()


def silent(position):
    return None


def broken(position):
    return position.hand


def throws_codes(position):
    return Turn(("KH",), STOCK)


def draws_from_the_deck(position):
    return Turn(position.legal.discards[0], "deck")


def dies(position):
    os._exit(1)


def numeric(position):
    move = normal(position)
    if isinstance(move, Yaniv):
        return move
    return Turn(np.array(move.discard), STOCK if move.draw == STOCK else np.int64(move.draw))


def chatty_gambler(position):
    print("Thinking")
    if position.legal.yaniv:
        return Yaniv()
    return Turn(list(normal(position).discard), random.choice(position.legal.draws))


def interrupted(position):
    if position.seat == 1:
        raise KeyboardInterrupt
    return normal(position)


def arena(line):
    output = StringIO()
    call_command(Command(), "--jobs", "1", *line.split(), stdout=output)
    return output.getvalue()


def report(line):
    return json.loads(arena(f"{line} --json"))


def test_weak_clearly_loses_to_normal():
    summary = report("weak normal --matches 40")
    weak, better = summary["players"]
    assert (weak["bot"], summary["matches"], weak["wins"] + better["wins"]) == ("weak", 40, 40)
    assert weak["interval"][0] < weak["win_rate"] < weak["interval"][1] < 0.5
    assert weak["ms_per_decision"] > 0
    assert summary["turns_per_second"] > 0


def test_strong_clearly_beats_normal_and_states_honest_chances():
    summary = report("strong normal normal normal --matches 16 --calibration")
    strong, *others = summary["players"]
    assert strong["interval"][0] > 0.25
    assert all(strong["assaf_rate"] < other["assaf_rate"] for other in others)
    bands = summary["calibration"]
    error = sum(band["hints"] * (band["stated"] - band["happened"]) for band in bands)
    assert abs(error) < 0.1 * sum(band["hints"] for band in bands)


def test_the_table_shows_each_entry():
    lines = arena("cautious normal --matches 2 --limit 20 --calibration").splitlines()
    assert "95% interval" in lines[1]
    assert [line.split()[0] for line in lines[3:5]] == ["cautious", "normal"]
    assert any("Chance of Assaf" in line for line in lines)


def test_a_seed_gives_the_same_matches_on_any_number_of_cores():
    def outcome(options):
        players = report(f"normal cautious --matches 8 {options}")["players"]
        return [(player["wins"], player["assaf_rate"]) for player in players]

    assert outcome("--seed 5") == outcome("--seed 5 --jobs 2") != outcome("--seed 6")


def test_anyones_bot_plays_each_seat_in_turn():
    contest = Contest((f"{__name__}:seat_noter", "weak", "weak"), Rules(limit=20), seed=1)
    for number in range(4):
        seats_seen.clear()
        play_match(contest, number)
        assert set(seats_seen) == {number % 3}


def test_the_manuals_bot_plays_from_the_current_folder(tmp_path, monkeypatch):
    page = (ROOT / "docs" / "bots.md").read_text()
    (tmp_path / "mine.py").write_text(page.split("```python\n")[1].split("```")[0])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", sys.path.copy())
    mine, weak = report("mine:shedder weak --matches 40 --jobs 1")["players"]
    assert mine["wins"] + weak["wins"] == 40
    assert mine["wins"] > 0


def test_a_bot_may_print_draw_lots_and_discard_a_list(capsys):
    first, second = (report(f"{__name__}:chatty_gambler weak --matches 6") for _ in range(2))
    for figure in ("wins", "assaf_rate"):
        assert [p[figure] for p in first["players"]] == [p[figure] for p in second["players"]]
    printed = capsys.readouterr()
    assert (printed.out, set(printed.err.split())) == ("", {"Thinking"})


def test_a_bot_may_name_its_cards_with_numpys_integers():
    def wins(bot):
        return [each["wins"] for each in report(f"{bot} normal --matches 6")["players"]]

    assert wins(f"{__name__}:numeric") == wins("normal")


def test_normal_plays_the_matches_that_it_did_in_release_1_1():
    players = report("normal normal normal normal --matches 100 --seed 2026")["players"]
    assert [each["wins"] for each in players] == [27, 21, 28, 24]


def test_ctrl_c_reports_the_matches_played_so_far(capsys):
    assert report(f"{__name__}:interrupted normal --matches 9")["matches"] == 1
    assert "Stopped after 1 of 9 matches." in capsys.readouterr().err


def test_it_takes_house_rules():
    flags = "--preset israeli --limit 30 --no-slapdown --reductions 20:5 --ending first_out"
    expected = Rules(limit=30, yaniv_max=7, ending="first_out").to_json()
    expected["reductions"] = [{"at": 20, "to": 5}]
    assert report(f"normal normal --matches 1 {flags}")["rules"] == expected


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("normal", "seats 2 to 10"),
        ("normal expert", "There is no bot 'expert'"),
        ("normal no_such_module:bot", "Cannot load no_such_module:bot"),
        (f"normal {__name__}:seats_seen", "is not a function"),
        (f"normal {__name__}:reckless", "reckless broke a rule, holding .*: Your hand is"),
        (f"normal {__name__}:broken", "(?s)broken failed.*position.hand.*AttributeError"),
        (f"normal {__name__}:throws_codes", r"discarded \('KH',\), not a tuple of cards"),
        (f"normal {__name__}:draws_from_the_deck", "drew 'deck', not one of legal.draws"),
        (f"normal {__name__}:dies --jobs 2", "A process died"),
        (f"normal {__name__}:interrupted", "Stopped before any match had ended"),
        ("normal mine.py:play", "not a file: mine:play"),
        ("normal normal --reductions 20", "write each as AT:TO"),
        (f"normal {__name__}:silent", "returned None"),
        ("normal normal --limit 5", "limit cannot be 5"),
        ("normal normal --matches 0", "at least 1"),
        ("normal " * 9 + "--decks 1", "fewer than 10 in the stock"),
    ],
)
def test_a_refusal_names_the_cause(line, message):
    with pytest.raises(CommandError, match=message):
        arena(line)


@pytest.mark.parametrize("seed", range(20))
def test_matches_end_under_any_rules(seed):
    rng = random.Random(seed)
    rules, players = random_table(rng)
    entries = tuple(rng.choices([name for name in NAMED_BOTS if name != "strong"], k=players))
    showings = play_match(Contest(entries, rules, seed), 0).showings
    assert sum(showing.wins for showing in showings) == pytest.approx(1)


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
