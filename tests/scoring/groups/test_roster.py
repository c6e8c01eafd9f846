from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from tests.scoring.groups.arrange import Club
from tests.scoring.history.arrange import first_error, leaderboard, titles
from tests.support.play import new_game, new_scorecard, play_out


def seats(view):
    return [(player["name"], player["person"]) for player in view["players"]]


def start(club, *players, **options):
    return club.owner.post("/scorecards", {"group": club.id, "players": players}, **options)


def test_a_match_starts_from_the_roster_and_the_groups_rules(ana):
    club = Club(ana, rules={"limit": 200})

    card = start(club, {"person": club.people["Cy"]}, {"name": " ＢＥＮ"}, {"name": "Di"})

    di = ana.get(club.path)["people"][3]
    assert seats(card) == [
        ("Cy", club.people["Cy"]),
        ("ＢＥＮ", club.people["Ben"]),
        ("Di", di["id"]),
    ]
    assert (card["group"], card["rules"]["limit"]) == (club.id, 200)
    assert card["players"][2]["player_key"] == di["player_key"]
    again = ana.post(f"/scorecards/{card['id']}/rematch")
    assert again["group"] == club.id
    assert seats(again) == [(each["present_name"], each["person"]) for each in card["players"]]
    assert seats(again)[1] == ("Ben", club.people["Ben"])


def test_a_bad_player_is_pointed_at_and_adds_nobody(ana):
    club, newcomer = Club(ana), {"name": "Di"}
    cy, foreign = {"person": club.people["Cy"]}, {"person": Club(ana).people["Cy"]}

    for players, error in [
        ((newcomer, foreign), ("/players/1/person", "unknown_person")),
        ((newcomer, cy, cy), ("/players/2/person", "duplicate_name")),
        ((newcomer, {}), ("/players/1/name", "required")),
    ]:
        assert first_error(start(club, *players, expect=400)) == error

    assert club.roster() == ["Ana", "Ben", "Cy"]
    outside = ana.post("/scorecards", {"players": [newcomer, cy]}, expect=400)
    assert first_error(outside) == ("/players/1/person", "unknown_person")


def test_nothing_that_an_offline_phone_sends_is_refused_for_what_the_roster_did_meanwhile(ana):
    club = Club(ana, names=("Ana", "Anna", "Ben", "Cy", "Gone", "Late"))
    ids = club.people
    ana.patch(f"{club.path}/people/{ids['Ben']}", {"name": "Di"})
    ana.patch(f"{club.path}/people/{ids['Cy']}", {"archived": True})
    ana.patch(f"{club.path}/people/{ids['Late']}", {"name": "Ben"})
    ana.delete(f"{club.path}/people/{ids['Gone']}")
    club.merge("Ana", "Anna")
    known = [{"person": ids[name], "name": name} for name in ("Anna", "Ana", "Ben", "Cy", "Gone")]

    card = start(club, {"name": "Di"}, *known)
    path = f"/scorecards/{card['id']}"
    card = ana.post(f"{path}/players", {"person": ids["Late"]})

    assert [name for name, _person in seats(card)][-3:] == ["Cy", "Gone", "Ben 2"]
    assert len({person for _name, person in seats(card)}) == 7
    assert club.roster()[-2:] == ["Di 2", "Gone"]
    ana.post(f"{path}/rounds", {"caller": 2, "hand_totals": [9, 8, 1, 7, 6, 5, 4]})
    ana.patch(path, {"stopped": True})
    rows = leaderboard(ana, group=club.id)
    assert (rows[f"person:{ids['Ana']}"]["wins"], rows[f"namesake:{ids['Anna']}"]["wins"]) == (1, 0)
    assert len(titles(ana, group=club.id, player=f"namesake:{ids['Anna']}")) == 1


def test_renaming_a_seat_changes_who_it_is_unless_a_person_is_given(ana):
    club = Club(ana)
    path = f"/scorecards/{club.play('Ana', 'Bne')['id']}/players/1"

    assert seats(ana.patch(path, {"name": "Ben"}))[1] == ("Ben", club.people["Ben"])
    nickname = {"name": "Big Ben", "person": club.people["Ben"]}
    assert seats(ana.patch(path, nickname))[1] == ("Big Ben", club.people["Ben"])
    assert seats(ana.patch(path, {"name": "big ben"}))[1] == ("big ben", club.people["Ben"])
    assert seats(ana.patch(path, {"person": club.people["Cy"]}))[1] == ("Cy", club.people["Cy"])
    assert club.table() == [("Ana", 1, 1), ("Cy", 1, 0)]


def test_only_someone_with_no_match_or_merge_is_removed(ana):
    club = Club(ana, names=("Ana", "Ben", "Benny", "Oops"))
    club.play("Ana", "Ben")
    club.merge("Ben", "Benny")

    for name in ("Ana", "Benny"):
        problem = ana.delete(f"{club.path}/people/{club.people[name]}", expect=409)
        assert problem["code"] == "person_in_use"
    ana.delete(f"{club.path}/people/{club.people['Oops']}", expect=204)
    ana.delete(f"{club.path}/people/{uuid4()}", expect=404)

    assert club.roster() == ["Ana", "Ben", "Benny"]


def test_any_number_of_browsers_are_one_person(api, ana, ben):
    club = Club(ana, ben, laptop := api.guest("Guest"))
    for browser in (ben, laptop):
        club.claim(browser, "Ben")
        play_out(new_game(browser, bots=["weak"], group=club.id, rules={"limit": 20})[0], browser)

    for browser in (ben, laptop):
        rows = leaderboard(browser, group=club.id).values()
        assert [(row["name"], row["matches"]) for row in rows if row["you"]] == [("Ben", 2)]
    ben.delete(f"{club.path}/people/{club.people['Ben']}/claim")
    assert laptop.get(club.path)["your_person"] == club.people["Ben"]


def test_a_seat_is_kept_only_for_those_whom_the_host_picked(ana, ben, cy):
    club = Club(ana, ben, cy)
    club.claim(ben, "Ben")
    club.claim(cy, "Cy")
    picked = [{"person": club.people[name]} for name in ("Ana", "Ben")]
    path, lobby = new_game(ana, start=False, group=club.id, players=picked)
    assert lobby["expected"] == [{"person": club.people["Ben"], "name": "Ben"}]

    cy.post(f"{path}/sit", expect=403)
    view = ben.post(f"{path}/sit")

    assert seats(view) == [(name, club.people[name]) for name in ("Ana", "Ben")]
    assert (view["your_seat"], view["expected"]) == (1, [])
    ana.delete(f"{path}/players/1")
    ben.post(f"{path}/sit", expect=403)


def test_a_member_who_says_they_are_a_player_sees_no_hand_and_no_seat_code(ana, ben, cy):
    club = Club(ana, cy)
    path, game = new_game(ana, ben, group=club.id)
    club.claim(cy, "Ana")

    view = cy.get(path)
    seen = str([view, cy.get(f"{path}/events"), cy.get(f"/matches/{game['id']}")])
    seen += cy.send("GET", f"/matches/export.json?group={club.id}").text

    assert (view["you"], view["your_seat"], view["legal"]) == (None, None, None)
    assert game["codes"]["player"] not in seen
    hidden = {*game["you"]["hand"], *ben.get(path)["you"]["hand"]} - {*game["discard"]}
    assert [card for card in hidden if f"'{card}'" in seen] == []


def test_a_rematch_leaves_the_group_once_nobody_at_the_table_is_in_it(ana, ben):
    club = Club(ana, ben)
    paths = [new_game(ben, bots=["weak"], group=club.id)[0] for _ in range(2)]
    for path in paths:
        ben.post(f"{path}/resign")

    inside = ben.post(f"{paths[0]}/rematch")
    ana.delete(f"{club.path}/members/{ben.id}")
    outside = ben.post(f"{paths[1]}/rematch")

    assert (inside["group"], seats(inside)[0]) == (club.id, ("Ben", club.people["Ben"]))
    assert (outside["group"], seats(outside)[0]) == (None, ("Ben", None))


def test_a_late_player_is_looked_up_or_added(ana, ben):
    club = Club(ana, ben)
    path, _card = new_scorecard(ana, ("Ana", "Ben"), [(0, [1, 9])], group=club.id)

    ben.post(f"{path}/players", {"name": "cy"})
    view = ben.post(f"{path}/players", {"name": "Di"})

    assert view["players"][2]["person"] == club.people["Cy"]
    assert club.roster() == ["Ana", "Ben", "Cy", "Di"]
    ben.post(f"{path}/players", {"person": club.people["Cy"]}, expect=400)


def test_phones_that_type_one_newcomer_at_once_add_one_person(live):
    phones = [live.guest("Guest") for _ in range(4)]
    club = Club(*phones)

    with ThreadPoolExecutor(len(phones)) as threads:
        list(threads.map(lambda phone: club.play("Di", "Ana", by=phone), phones))

    assert club.table() == [("Ana", 4, 0), ("Di", 4, 4)]
