"""The game goes on with no connection, and every round reaches the server once."""

import httpx
import pytest
from django.db import transaction

from tests.support.node import needs_node

pytestmark = [needs_node, pytest.mark.any_database]
FIRST, SECOND = (0, 4, 12, 25, 18), (0, 3, 2, 25, 9)


@pytest.fixture
def card(scorecard):
    return scorecard()


@pytest.fixture
def offline(phone):
    phone.set_network("down")
    return phone


def test_rounds_wait_through_a_reload_and_go_out_in_order(card, offline):
    offline.enter(*FIRST)
    offline.enter(*SECOND)
    offline.reload()
    assert (offline.totals(), offline.notice()) == ([33, 14, 25, 27], ["score.waiting"])
    assert card.stored() == []

    offline.set_network("up")
    assert (offline.totals(), offline.notice()) == ([33, 14, 25, 27], [])
    assert card.stored() == [FIRST, SECOND]


def test_a_waiting_round_can_be_corrected_or_undone(card, offline):
    offline.enter(0, 4, 21, 25, 18)
    offline.enter(*SECOND)
    offline.enter(1, 1, 9, 9, 9)
    offline.undo()
    offline.tap_cell(1, 1)
    offline.type(12)
    assert offline.totals() == [33, 14, 25, 27]

    offline.set_network("up")
    assert card.stored() == [FIRST, SECOND]


def test_a_lost_answer_is_retried_under_the_same_key_and_scores_once(card, phone):
    phone.set_network("deaf")
    phone.enter(*FIRST)
    phone.set_network("up")

    keys = [each.headers["Idempotency-Key"] for each in phone.requests if each.method == "POST"]
    assert keys == [keys[0]] * 2
    assert (card.stored(), phone.totals(), phone.is_unsent()) == ([FIRST], [0, 12, 25, 18], False)


def test_an_undone_round_that_the_server_took_without_answering_stays_undone(card, phone):
    phone.set_network("deaf")
    phone.enter(*FIRST)
    assert card.stored() == [FIRST]

    phone.undo()
    assert phone.totals() == [0, 0, 0, 0]
    phone.enter(*SECOND)
    phone.set_network("up")
    assert card.stored() == [SECOND]


@pytest.mark.parametrize("status", [200, 403])
def test_a_wifi_portals_page_is_no_answer(card, phone, status):
    phone.impostors.append(httpx.Response(status, text="<h1>Log in</h1>"))
    phone.enter(*FIRST)
    assert (card.stored(), phone.notice()) == ([], ["score.waiting"])

    phone.set_network("up")
    assert card.stored() == [FIRST]


def test_a_refused_round_stays_across_a_reload_until_it_is_fixed(card, offline):
    offline.enter(*FIRST)
    card.change(rules={"yaniv_max": 3})
    offline.set_network("up")
    offline.reload()
    assert offline.notice()[:2] == ["score.refused", "score.fault.call_too_high"]

    offline.choose("score.fix")
    offline.type(3)
    assert card.stored() == [(0, 3, 12, 25, 18)]


def test_a_round_without_someone_who_joined_meanwhile_came_before_them(card, offline):
    offline.enter(*FIRST)
    card.user.post(f"{card.path}/players", {"name": "Eli"})
    offline.set_network("up")

    assert (card.stored(), card.view()["warnings"]) == ([(*FIRST, None)], [])


def test_what_a_server_has_lost_since_its_backup_is_sent_again(card, phone):
    phone.enter(*FIRST)
    with transaction.atomic():
        card.change(title="After the backup")
        phone.enter(*SECOND)
        phone.add_player("Eli")
        transaction.set_rollback(True)
    assert card.stored() == [FIRST]

    phone.hear()
    assert card.stored() == [(*FIRST, None), (*SECOND, None)]
    assert card.view()["players"][4]["name"] == "Eli"


def test_the_rounds_that_waited_for_a_deleted_scorecard_can_be_kept(ana, card, offline):
    offline.enter(*FIRST)
    ana.delete(card.path)
    offline.set_network("up")
    assert offline.notice()[0] == "score.gone_title"

    offline.choose("score.keep_copy")
    [copy] = ana.get("/matches")["results"]
    assert [player["total"] for player in copy["players"]] == [0, 12, 25, 18]


def test_a_round_that_is_corrected_and_then_undone_offline_is_just_deleted(card, phone):
    phone.enter(*FIRST)
    phone.set_network("down")
    phone.change_card({"title": "Goa"})
    phone.tap_cell(1, 1)
    phone.type(9)
    phone.undo()

    phone.set_network("up")

    assert card.stored() == []
    assert "PUT" not in {each.method for each in phone.requests}


def test_a_phone_keeps_the_twelve_scorecards_last_opened(scorecard, card, phone):
    for _ in range(12):
        phone.show(scorecard().id)

    kept = {key.rpartition(".")[2] for key in phone.storage() if "ledger" in key}
    assert (len(kept), card.id in kept) == (12, False)
