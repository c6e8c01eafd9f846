from tests.games.api.arrange import arranged_game

HANDS = ["AH 8C 8H", "2C 9D JS QS"]


def test_a_hint_is_a_move_that_can_be_posted_back(ana, ben):
    path = arranged_game(ana, ben, hands=HANDS, discard="KD")

    hint = ana.get(f"{path}/hint")

    assert (hint["yaniv"], sorted(hint["discard"])) == (False, ["8C", "8H"])
    assert any("16" in reason["text"] for reason in hint["reasons"])
    best = hint["moves"][0]
    assert (best["discard"], best["draw"], best["loss"]) == (hint["discard"], hint["draw"], 0)
    assert len(hint["moves"]) == 8
    ana.post(f"{path}/turn", {key: hint[key] for key in ("discard", "draw", "version")}, expect=200)


def test_a_hint_to_call_has_no_cards(ana, ben):
    hint = ana.get(f"{arranged_game(ana, ben, hands=['JK', '2C 3D 9D JS QS'])}/hint")

    assert (hint["yaniv"], hint["discard"], hint["draw"]) == (True, None, None)


def test_hints_are_for_the_player_on_turn_at_a_table_that_allows_them(ana, ben):
    path = arranged_game(ana, ben, hands=HANDS)
    strict = arranged_game(ana, ben, hands=HANDS, hints=False)

    assert ben.get(f"{path}/hint", expect=409)["code"] == "not_your_turn"
    assert ana.get(f"{strict}/hint", expect=403)["code"] == "hints_disabled"
