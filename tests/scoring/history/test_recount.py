"""Statistics against a recount that knows only the sheets that the API gives."""

import unicodedata
from collections import defaultdict
from itertools import combinations

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.scoring.history.arrange import claim, leaderboard

NAMES = ["Ana", "ANA", "Ben", "ｂｅｎ", "Cy", "דנה", "ユキ", "ﾕｷ"]
RULES = st.fixed_dictionaries(
    {
        "limit": st.sampled_from([20, 40]),
        "assaf_penalty": st.sampled_from([5, 30]),
        "ending": st.sampled_from(["last_standing", "first_out"]),
        "zero_on_assaf": st.sampled_from(["nobody", "assafers", "lowest"]),
        "third_yaniv_bonus": st.sampled_from([0, 20]),
    }
)


def same(name):
    return unicodedata.normalize("NFKC", name).casefold()


@st.composite
def scorecards(draw):
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=4, unique_by=same))
    seats, rounds = range(len(names)), []
    for _ in range(draw(st.integers(0, 6))):
        caller = draw(st.sampled_from([*seats, None]))
        hands = [draw(st.sampled_from([0, 2, 5] if s == caller else [10, 5, 2, 20])) for s in seats]
        rounds.append({"caller": caller, "hand_totals": hands})
    players = [{"name": name} for name in names]
    players[-1]["left_after_round"] = draw(st.none() | st.integers(0, len(rounds)))
    body = {
        "rules": draw(RULES),
        "players": players,
        "rounds": rounds,
        "stopped": draw(st.sampled_from([True, True, False])),
        "played_at": f"2026-03-0{draw(st.integers(1, 3))}T20:00:00Z",
    }
    return body, draw(st.lists(st.sampled_from(seats), max_size=2, unique=True))


def people_at(match, every_match):
    people = [p["claimed_by"] and f"user:{p['claimed_by']}" for p in match["players"]]
    for seat, player in enumerate(match["players"]):
        name = same(player["name"])
        claimants = {
            f"user:{other['claimed_by']}"
            for each in every_match
            for other in each["players"]
            if other["claimed_by"] and same(other["name"]) == name
        }
        if player["claimed_by"]:
            continue
        if len(claimants) != 1:
            people[seat] = f"name:{name}"
        else:
            people[seat] = f"namesake:{name}" if claimants <= set(people) else claimants.pop()
    return people


def rounds_that_scored(match, seat):
    player, was_out = match["players"][seat], False
    for each in match["rounds"]:
        gone = (
            player["left_after_round"] is not None and player["left_after_round"] < each["number"]
        )
        if each["counted"] and not was_out and not gone:
            yield each
        was_out = each["results"][seat]["out"]


def recount(sittings):
    rounds = [(each, seat) for match, seat in sittings for each in rounds_that_scored(match, seat)]
    calls = [each["assaf"] for each, seat in rounds if each["caller"] == seat]
    places = [match["players"][seat]["place"] for match, seat in sittings]
    form = "".join("W" if seat in match["winners"] else "-" for match, seat in sittings)
    points = sum(each["results"][seat]["points"] for each, seat in rounds)
    return {
        "matches": len(sittings),
        "wins": form.count("W"),
        "win_rate": form.count("W") / len(form),
        "average_place": sum(places) / len(places),
        "rounds": len(rounds),
        "points_per_round": points / len(rounds) if rounds else None,
        "calls": len(calls),
        "successful_calls": calls.count(False),
        "call_success_rate": calls.count(False) / len(calls) if calls else None,
        "assafs_made": sum(seat in each["assafers"] for each, seat in rounds),
        "assafs_suffered": calls.count(True),
        "halvings": sum(bool(each["results"][seat]["reduction"]) for each, seat in rounds),
        "best_streak": max(map(len, form.split("-"))),
        "current_streak": len(form.split("-")[-1]),
    }


def check_row(row, sittings):
    expected = recount(sittings)
    assert {key: row[key] for key in expected} == pytest.approx(expected, abs=0.0001)
    assert [(each["match_id"], each["place"]) for each in row["recent_form"]] == [
        (match["id"], match["players"][seat]["place"]) for match, seat in reversed(sittings)
    ]


def took_part(match, seat):
    hands = (each["hand_totals"][seat] for each in match["rounds"])
    return match["players"][seat]["starting_total"] or any(hand is not None for hand in hands)


def check_filters(viewer, key, sittings):
    def listed(**filters):
        return {
            row["id"] for row in viewer.get("/matches", status="finished", **filters)["results"]
        }

    assert listed(player=key) == {match["id"] for match, _seat in sittings}
    assert listed(winner=key) == {
        match["id"] for match, seat in sittings if seat in match["winners"]
    }


def check_head_to_head(viewer, a, b, sittings):
    seats_of_b = {match["id"]: seat for match, seat in sittings[b]}
    shared = [(match, seat) for match, seat in sittings[a] if match["id"] in seats_of_b]
    gaps = [
        m["players"][s]["place"] - m["players"][seats_of_b[m["id"]]]["place"] for m, s in shared
    ]

    answer = viewer.get("/stats/head-to-head", a=a, b=b)

    assert (answer["match_count"], answer["ties"]) == (len(gaps), gaps.count(0))
    assert answer["a"]["ahead"] == sum(gap < 0 for gap in gaps)
    assert answer["b"]["ahead"] == sum(gap > 0 for gap in gaps)
    if shared:
        check_row(answer["a"], shared)


@settings(max_examples=40)
@given(cards=st.lists(scorecards(), min_size=2, max_size=6))
def test_statistics_agree_with_a_naive_recount(ana, ben, cards):
    with transaction.atomic():
        matches = []
        for body, claimed_seats in cards:
            card = ana.post("/scorecards", body)
            for client, seat in zip((ana, ben), claimed_seats, strict=False):
                claim(client, card, seat)
            matches.append(ana.get(f"/matches/{card['id']}"))
        sittings, listed = defaultdict(list), defaultdict(list)
        for match in sorted(matches, key=lambda each: each["played_at"]):
            for seat, key in enumerate(people_at(match, matches)):
                if match["status"] == "finished":
                    listed[key].append((match, seat))
                    if took_part(match, seat):
                        sittings[key].append((match, seat))

        rows = leaderboard(ana)

        assert rows.keys() == sittings.keys()
        for key, row in rows.items():
            check_row(row, sittings[key])
            check_filters(ana, key, listed[key])
        for a, b in list(combinations(rows, 2))[:3]:
            check_head_to_head(ana, a, b, sittings)
        transaction.set_rollback(True)
