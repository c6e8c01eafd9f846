import pytest

pytestmark = pytest.mark.any_database

PLAYERS = [{"name": "Ana"}, {"name": "Ben", "starting_total": 97}]


def body(**fields):
    return {"players": PLAYERS, **fields}


def one_round(**fields):
    return body(rounds=[{"caller": 0, "hand_totals": [4, 3], **fields}])


def test_an_assaf_and_a_halving(api):
    sheet = api.post("/score", one_round(), expect=200)

    assert sheet["reductions_in_force"] == [{"at": 50, "to": 25}, {"at": 100, "to": 50}]
    assert [(player["total"], player["place"]) for player in sheet["players"]] == [(34, 1), (50, 2)]
    [scored] = sheet["rounds"]
    assert (scored["assaf"], scored["assafers"]) == (True, [1])
    assert scored["results"][1]["reduction"] == {"at": 100, "to": 50}
    assert (sheet["status"], sheet["next_starter"], sheet["winners"]) == ("playing", 1, [])


def test_options_override_a_preset(api):
    rules = api.post("/score", body(rules={"preset": "israeli", "limit": 150}))["rules"]

    assert (rules["limit"], rules["yaniv_max"], rules["slapdown"]) == (150, 7, True)


def test_input_as_people_type_it_gives_the_same_sheet(api):
    typed = {
        "rules": {"preset": " Standard", "limit": "１００", "halving": "TRUE"},
        "players": [{"name": " Ana　"}, {"name": "Ben", "starting_total": 97.0}],
        "rounds": [{"caller": "0", "hand_totals": [" ４ ", "03"]}],
    }

    assert api.post("/score", typed) == api.post("/score", one_round())


@pytest.mark.parametrize(
    ("sent", "pointer", "code"),
    [
        ({}, "/players", "required"),
        (body(players=PLAYERS[:1]), "/players", "min_length"),
        (body(players=[{"name": str(n)} for n in range(17)]), "/players", "max_length"),
        (body(players=[{"name": "Ana"}, {"name": "ａｎａ "}]), "/players/1/name", "duplicate_name"),
        (body(players=[{"name": "Ana"}, {"name": "\u200b"}]), "/players/1/name", "blank"),
        (body(players=[{"name": "Ana"}, {"name": "B\nen"}]), "/players/1/name", "control"),
        (body(players=[{"name": "Ana"}, {"name": "n" * 41}]), "/players/1/name", "max_length"),
        (body(rules={"limt": 200}), "/rules/limt", "unknown_field"),
        (body(rules={"limit": 19}), "/rules/limit", "min_value"),
        (body(rules={"limit": 90}), "/players/1/starting_total", "starting_total_too_high"),
        (body(rules={"ending": "never"}), "/rules/ending", "invalid_choice"),
        (
            body(rules={"reductions": [{"at": 101, "to": 0}]}),
            "/rules/reductions/0/at",
            "invalid_reduction",
        ),
        (
            body(rules={"reductions": [{"at": 9, "to": 9}]}),
            "/rules/reductions/0/to",
            "invalid_reduction",
        ),
        (
            body(rules={"reductions": [{"at": 9, "to": 0}] * 2}),
            "/rules/reductions/1/at",
            "invalid_reduction",
        ),
        (body(rounds=[{"hand_totals": [4, 3]}]), "/rounds/0/caller", "required"),
        (body(rounds=[0] * 1001), "/rounds", "max_length"),
        (one_round(caller=2), "/rounds/0/caller", "no_such_seat"),
        (one_round(hand_totals=[6, 9]), "/rounds/0/hand_totals/0", "caller_too_high"),
        (one_round(hand_totals=[4, 51]), "/rounds/0/hand_totals/1", "impossible_hand"),
        (one_round(hand_totals=[4]), "/rounds/0/hand_totals/1", "missing_hand"),
        (one_round(hand_totals=[None, 3]), "/rounds/0/hand_totals/0", "caller_without_hand"),
        (one_round(hand_totals=[4, 3, 2]), "/rounds/0/hand_totals", "too_many_hands"),
        (one_round(hand_totals=[4, None], sat_out=[1]), "/rounds/0/hand_totals", "too_few_hands"),
        (one_round(sat_out=[1]), "/rounds/0/sat_out/0", "sat_out_with_hand"),
        (one_round(hand_totals=[4, "1_0"]), "/rounds/0/hand_totals/1", "invalid"),
        (one_round(hand_totals=[4, True]), "/rounds/0/hand_totals/1", "invalid"),
        (one_round(hand_totals=[4, 3.5]), "/rounds/0/hand_totals/1", "invalid"),
        (one_round(hand_totals=[4, 10**30]), "/rounds/0/hand_totals/1", "max_value"),
    ],
)
def test_a_refusal_points_at_the_field(api, sent, pointer, code):
    [error] = api.post("/score", sent, expect=400)["errors"]

    assert (error["pointer"], error["code"]) == (pointer, code)


def test_a_refusal_names_the_player_and_the_option(api):
    detail = api.post("/score", one_round(hand_totals=[6, 9]), expect=400)["detail"]

    assert "Ana" in detail
    assert "yaniv_max" in detail


def test_a_misspelt_rule_gets_a_suggestion(api):
    assert (
        "Did you mean limit?" in api.post("/score", body(rules={"limt": 1}), expect=400)["detail"]
    )


def test_the_rule_book_gives_defaults_that_score_accepts(api):
    book = api.get("/rules")

    assert [option["name"] for option in book["options"]] == list(book["defaults"])
    for rules in book["presets"].values():
        assert api.post("/score", body(rules=rules))["rules"] == rules
