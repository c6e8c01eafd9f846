"""Every kind of change, as its list words it."""

import pytest

from scoring.models import ChangeType
from tests.scoring.changes.arrange import changes, correct, shared
from tests.scoring.groups.arrange import Club
from tests.support.node import evaluate, needs_node

pytestmark = [needs_node, pytest.mark.any_database]

IN_WORDS = """({ inWords }, [changes, reference]) =>
  changes.map((change) => inWords(change, reference).join(" / "))"""


def in_words(client, listed):
    return evaluate("changes/words.js", IN_WORDS, [listed[::-1], client.get("/rules")])


def test_a_scorecards_and_a_groups_changes(ana, ben):
    club = Club(ana, names=("Benny",))
    path, view = shared(ana, ben)
    first = view["rounds"][0]["id"]
    correct(ben, path, 3, [7, 21, 5])
    body = {"caller": 1, "hand_totals": [4, 2, 25], "adjustments": [5, None, None], "note": "Oops"}
    ben.put(f"{path}/rounds/by-id/{first}", body)
    ben.post(f"{path}/rounds", {"caller": 0, "hand_totals": [0, 8, 9], "before": first})
    ben.delete(f"{path}/rounds/by-id/{first}")
    ben.post(f"{path}/players", {"name": "Di"})
    ben.patch(f"{path}/players/3", {"name": "Dinah", "starting_total": 5})
    ben.patch(f"{path}/players/3", {"left": True})
    ben.delete(f"{path}/players/3")
    ben.patch(path, {"title": "Goa", "stopped": True, "rules": {"limit": 200, "halving": False}})
    ben.patch(path, {"stopped": False})
    ben.post(f"{path}/rounds", {"caller": 0, "hand_totals": [1, 8, 9]})
    ben.post(f"{path}/players/1/claim")
    ben.post(f"{path}/rematch")
    ana.delete(f"{path}/members/{ben.id}")
    ana.post(f"{club.path}/matches", {"ids": [view["id"]]})
    ana.delete(f"/stats/merges/{club.merge('Ben', 'Benny')['id']}")
    ana.delete(f"{club.path}/matches/{view['id']}")
    sheet = ana.post(f"/matches/import-sheet?layout=results&group={club.id}", b"Ana,Ben\n42,104\n")
    again = f"/matches/import-sheet?changed=replace&group={club.id}"
    ana.post(again, b"Ana,Benny\n42,104\n")
    replaced = changes(ana, club.path, type="match_replaced")
    ana.delete(f"/matches/imports/{sheet['id']}")
    ana.patch(f"{club.path}/people/{club.people['Benny']}", {"name": "Bob", "archived": True})
    season = ana.post(f"{club.path}/seasons", {"name": "May", "since": "2020-05-01"})
    ana.patch(f"{club.path}/seasons/{season['id']}", {"name": "Spring"})
    ana.delete(f"{club.path}/seasons/{season['id']}")
    paid = {"from": "Ben", "to": "Ana", "currency": "ILS", "amount": 1250}
    payment = ana.post(f"{club.path}/payments", paid)
    file = ana.get("/matches/export.json", group=club.id)
    ana.delete(f"{club.path}/payments/{payment['id']}")
    ana.post(f"/matches/import?group={club.id}", file)
    ana.patch(club.path, {"stake": {"per": "point", "amount": 5, "currency": "JPY"}})
    ana.patch(club.path, {"corrections": "owner"})
    club.admit(ben)
    ana.patch(f"{club.path}/members/{ben.id}", {"role": "viewer"})
    of_card, of_group = (changes(ana, each, page_size=100) for each in (path, club.path))

    assert {each["type"] for each in of_card + of_group + replaced} == set(ChangeType)
    assert in_words(ana, replaced) == [
        "Replaced it from a newer sheet / Ana 42, Ben 104 → Ana 42, Benny 104"
    ]
    assert in_words(ana, of_card) == [
        "Ben joined, as scorer",
        "Round 3, Ben 12 → 21",
        "Round 1, Ben 12 → 2, Ana’s adjustment – → 5, caller Ana → Ben, Note: – → Oops",
        "Put in round 1 / Ana 0, Ben 8, Cy 9",
        "Deleted round 2 / Ana 4 +5, Ben 2, Cy 25",
        "Added Di",
        "Player: Di → Dinah / Dinah’s starting total 29 → 5",
        "Dinah left the game",
        "Removed Dinah",
        "Finished it early / Title: – → Goa / Limit 100 → 200 / Halving on → off",
        "Reopened it",
        "Added round 4 / Ana 1, Ben 8, Cy 9",
        *["Said “I am Ben”", "Started a rematch", "Freed the seat of Ben"],
        *["Ben is no longer a member", "Replaced the links"],
        *["Brought it into a group", "Took it out of its group"],
    ]
    assert in_words(ana, of_group) == [
        "Brought a match in",
        *["Ben and Benny count as one person", "Ben and Benny count as two people again"],
        *["Took a match out", "Imported one match", "Undid an import of one match"],
        "Name: Benny → Bob / Bob no longer plays",
        "Added the season May / from 1 May 2020",
        "Season: May → Spring",
        "Deleted the season Spring / from 1 May 2020",
        "Marked as paid: Ben pays Ana ₪12.50",
        "No longer marked as paid: Ben pays Ana ₪12.50",
        *["Imported 1 payment", "Stake – → ¥5 a point"],
        *["Locked old results", "Ben joined, as member", "Ben member → viewer"],
    ]


def test_changes_from_before_their_old_values_were_kept(api):
    played = {"number": 2, "hand_totals": [4, 9], "adjustments": []}
    old = [
        {"type": "member_removed", "before": {"user_id": "1"}},
        {"type": "player_changed", "after": {"name": "Ben", "left_after_round": None}},
        {"type": "match_changed", "after": {"changed": ["rules"]}},
        {"type": "round_corrected", "after": played, "about": {"players": []}},
    ]

    assert in_words(api, old) == [
        "Corrected round 2 / Seat 1 4, Seat 2 9",
        *["Changed its rules or details", "Changed Ben", "Someone is no longer a member"],
    ]
