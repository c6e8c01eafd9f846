import pytest

from tests.games.api.arrange import arranged_game

HANDS = ["AH QH KH KS", "2C 9D"]


def test_a_turn_is_seen_by_everyone(ana, ben):
    path = arranged_game(ana, ben, hands=HANDS)

    mine = ana.post(f"{path}/turn", {"discard": ["KS", "KH"], "draw": "5D"}, expect=200)

    assert mine["you"] == {"seat": 0, "hand": ["AH", "5D", "QH"], "hand_total": 16}
    assert mine == ana.get(path)
    theirs = ben.get(path)
    assert theirs["round_turns"] == [
        {"seat": 0, "discard": ["KS", "KH"], "draw": "5D", "slapped": None}
    ]
    assert (theirs["players"][0]["known_cards"], theirs["players"][0]["card_count"]) == (["5D"], 3)
    assert (mine["legal"], theirs["legal"]["draws"]) == (None, ["stock", "KS", "KH"])


def test_cards_are_read_as_people_type_them(ana, ben):
    path = arranged_game(ana, ben, hands=HANDS)

    view = ana.post(f"{path}/turn", {"discard": [" ｋｓ", "K♥\ufe0f"], "draw": "Stock"})

    assert view["discard"] == ["KS", "KH"]


@pytest.mark.parametrize(
    ("route", "body", "status", "code", "words"),
    [
        (
            "turn",
            {"discard": ["QH", "KH", "AH"], "draw": "stock"},
            422,
            "illegal_discard",
            "ace is low",
        ),
        ("turn", {"discard": ["2C"], "draw": "stock"}, 422, "illegal_discard", "not in your hand"),
        ("turn", {"discard": [], "draw": "stock"}, 422, "illegal_discard", "card"),
        ("turn", {"discard": ["KH"], "draw": "4D"}, 422, "illegal_draw", "end card"),
        ("turn", {"discard": ["1H"], "draw": "stock"}, 400, "invalid", "discard/0"),
        (
            "turn",
            {"discard": ["KH"], "draw": "stock", "version": 1},
            409,
            "stale_version",
            "changed",
        ),
        ("yaniv", {}, 422, "hand_too_high", "31"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(ana, ben, route, body, status, code, words):
    path = arranged_game(ana, ben, hands=HANDS)
    before = ana.get(path)

    problem = ana.post(f"{path}/{route}", body, expect=status)

    assert problem["code"] == code
    assert words in problem["detail"]
    assert ana.get(path) == before


def test_a_move_out_of_turn_is_refused(ana, ben):
    path = arranged_game(ana, ben, hands=HANDS)

    assert ben.post(f"{path}/yaniv", expect=409)["code"] == "not_your_turn"


@pytest.mark.parametrize(("asked", "discard"), [({}, ["KH", "KD"]), ({"slapdown": False}, ["KH"])])
def test_a_slapdown_happens_unless_declined(ana, ben, asked, discard):
    path = arranged_game(ana, ben, hands=HANDS, stock="KD 7C", rules={"slapdown": True})

    assert (
        ana.post(f"{path}/turn", {"discard": ["KH"], "draw": "stock", **asked})["discard"]
        == discard
    )


def test_a_call_shows_the_hands_scores_them_and_deals_again(ana, ben):
    path = arranged_game(ana, ben, hands=["JK 4H", "AC 2C"])

    view = ana.post(f"{path}/yaniv")

    last = view["last_round"]
    assert (last["hands"], last["assaf"]) == ([["JK", "4H"], ["AC", "2C"]], True)
    assert [player["total"] for player in view["players"]] == [34, 3]
    assert (view["round_number"], view["turn_seat"], len(view["you"]["hand"])) == (2, 1, 5)


def test_a_game_ends_at_the_most_rounds_that_a_sheet_holds(ana, ben, monkeypatch):
    monkeypatch.setattr("games.services.playing.MAX_ROUNDS", 1)
    path = arranged_game(ana, ben, hands=["AH", "9C"])

    assert ana.post(f"{path}/yaniv")["winners"] == [0]


def test_resigning_passes_the_turn_and_the_last_player_wins(ana, ben, cy):
    path = arranged_game(ana, ben, cy, hands=[*HANDS, "7S"])

    view = ana.post(f"{path}/resign")
    assert (view["turn_seat"], view["you"]["hand"], view["players"][0]["out"]) == (1, [], True)
    assert ana.post(f"{path}/resign", expect=409)["code"] == "player_out"

    view = cy.post(f"{path}/resign")
    assert (view["status"], view["winners"], view["turn_seat"]) == ("finished", [1], None)
    assert ben.post(f"{path}/yaniv", expect=409)["code"] == "match_finished"
