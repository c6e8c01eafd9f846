"""A change that the server would refuse waits on the phone, which says why."""

import httpx
import pytest

from tests.support.node import needs_node

pytestmark = [needs_node, pytest.mark.any_database]
ROUND = (0, 4, 12, 25, 18)


@pytest.fixture
def card(scorecard):
    return scorecard(ROUND)


@pytest.mark.parametrize(
    ("step", "details", "headline", "fault"),
    [
        ("add_player", ["ＢＥＮ"], "player_held", "name_taken"),
        ("change_player", [1, {"starting_total": 101}], "player_held", "start_too_high"),
        ("remove_player", [1], "player_held", "seat_in_use"),
        (
            "change_card",
            [{"rules": {"reductions": [{"at": 150, "to": 0}]}}],
            "card_held",
            "bad_reduction",
        ),
        (
            "change_card",
            [{"rules": {"hand_size": 3, "yaniv_max": 3}}],
            "card_held",
            "call_too_high",
        ),
        ("enter", [0, 1, 51, 9, 9], "refused", "hand_too_high"),
    ],
)
def test_it_is_never_sent_and_can_be_dropped(card, phone, step, details, headline, fault):
    before = card.view()

    getattr(phone, step)(*details)

    assert phone.notice()[:2] == [f"score.{headline}", f"score.fault.{fault}"]
    phone.choose("score.drop")
    assert (phone.is_unsent(), card.view()) == (False, before)


def test_nobody_joins_or_leaves_a_game_that_has_ended_meanwhile_until_it_is_reopened(card, phone):
    card.change(stopped=True)
    phone.add_player("Eli")
    phone.change_player(1, {"left": True})
    assert phone.notice()[:2] == ["score.player_held", "score.fault.over"]

    phone.choose("score.reopen")

    assert [each["out_reason"] for each in card.view()["players"]] == [
        None,
        "left",
        None,
        None,
        None,
    ]


def test_a_seventeenth_player_is_held(scorecard, open_phone):
    phone = open_phone(scorecard(names="ABCDEFGHIJKLMNOP"))

    phone.add_player("Q")

    assert phone.notice()[1] == "score.fault.too_many_players"


def test_a_scorecard_keeps_two_players(scorecard, open_phone):
    phone = open_phone(scorecard(names="AB"))

    phone.remove_player(1)

    assert phone.notice()[1] == "score.fault.too_few_players"


def test_a_round_with_a_hand_of_someone_who_was_removed_meanwhile_is_asked_about(card, phone):
    card.user.post(f"{card.path}/players", {"name": "Eli"})
    phone.hear()
    card.user.delete(f"{card.path}/players/4")

    phone.enter(0, 1, 2, 3, 4, 5)

    assert phone.notice()[:2] == ["score.refused", "score.fault.player_removed"]
    phone.choose("score.fix")
    phone.type(1)
    assert card.stored() == [ROUND, (0, 1, 2, 3, 4)]


def test_a_refusal_that_the_phone_did_not_foresee_is_shown_and_can_be_tried_again(card, phone):
    problem = {"status": 422, "code": "impossible", "detail": "Not today."}
    phone.impostors.append(httpx.Response(422, json=problem))
    phone.change_card({"title": "Goa"})
    assert phone.notice()[:2] == ["score.card_held", "Not today."]

    phone.choose("core.try_again")

    assert card.view()["title"] == "Goa"


def test_changes_that_cancel_out_or_that_another_phone_has_made_send_nothing(card, phone):
    phone.set_network("down")
    phone.change_card({"title": "Goa"})  # The first to wait is on its way already.
    phone.undo()
    phone.tap_toast()
    phone.change_player(3, {"left": True})
    assert phone.notice() == ["score.changes_waiting"]
    version = card.user.patch(f"{card.path}/players/3", {"left": True})["version"]

    phone.set_network("up")

    assert (phone.is_unsent(), card.stored(), card.view()["version"]) == (
        False,
        [ROUND],
        version + 1,
    )
