"""What becomes of a delivery, and of its webhook, when the receiver fails."""

from collections import Counter
from datetime import datetime
from itertools import pairwise
from uuid import UUID, uuid4

import pytest
from django.utils import timezone

from games.notifications import attempts, calling
from games.notifications.models import Delivery
from tests.notifications.arrange import Hook, send
from tests.notifications.receiver import PRIVATE_WORDS, STALL
from tests.support.play import new_scorecard
from yaniv_api.site import cleanup

ROUND = {"caller": 0, "hand_totals": [1, 2, 3]}


@pytest.fixture
def hook(ana, receiver):
    return Hook(ana, receiver, "round_scored")


@pytest.fixture
def score(ana, hook):
    path, _view = new_scorecard(ana)
    return lambda rounds=1: [ana.post(f"{path}/rounds", ROUND) for _ in range(rounds)]


def seconds_to_next(delivery):
    return (datetime.fromisoformat(delivery["next_attempt_at"]) - timezone.now()).total_seconds()


def test_a_failure_is_sent_again_under_the_same_id_and_its_answer_is_never_shown(hook, score):
    hook.receiver.status = 500
    score()
    send()
    send()
    assert (len(hook.posts), bool(hook.view["failing_since"])) == (1, True)

    hook.receiver.status = 204
    send(seconds=7)

    [delivery], (first, second) = hook.deliveries, hook.posts
    assert [each["status"] for each in delivery["attempts"]] == [500, 204]
    assert (delivery["state"], hook.view["failing_since"]) == ("delivered", None)
    assert first.headers["webhook-id"] == second.headers["webhook-id"] == delivery["id"]
    assert first.body == second.body
    assert PRIVATE_WORDS.decode() not in str(delivery)


def test_retries_back_off_until_the_hook_is_switched_off_and_a_test_revives_it(hook, score):
    hook.receiver.status, waits = 503, [0]
    score()
    while send(seconds=waits[-1]) or hook.view["enabled"]:
        waits.append(seconds_to_next(hook.deliveries[0]) + 1)

    assert all(later > sooner for sooner, later in pairwise(waits))
    assert (waits[1] <= 7, 24 < sum(waits) / 3600 < 60) == (True, True)
    score()
    assert [each["state"] for each in hook.deliveries] == ["failed"]
    assert hook.view["disabled_reason"] == "failing"

    hook.receiver.status = 200
    assert hook.test()["status"] == 200
    score()
    send()
    assert [body["type"] for body in hook.bodies[-2:]] == ["test", "round_scored"]


def test_many_failures_in_a_short_outage_switch_nothing_off(hook, score):
    hook.receiver.status = 502
    score(12)
    send()
    send(minutes=5)

    hook.receiver.status = 200
    send(minutes=5)

    assert [each["state"] for each in hook.deliveries] == ["delivered"] * 12


def test_gone_switches_it_off_at_once(hook, score):
    hook.receiver.status = 410
    score()
    send()

    assert (hook.view["enabled"], hook.view["disabled_reason"]) == (False, "gone")


def test_too_much_waiting_switches_it_off(hook, score, monkeypatch):
    monkeypatch.setattr(attempts, "MAX_WAITING", 3)
    hook.receiver.status = 500
    score(3)
    send()
    assert hook.view["enabled"]

    score()
    send()

    assert hook.view["disabled_reason"] == "backlog"
    assert {each["state"] for each in hook.deliveries} == {"failed"}


@pytest.mark.parametrize(("asked", "wait"), [("600", 600), ("9" * 30, 86_400), ("soon", 5)])
def test_a_receiver_may_ask_for_a_longer_wait(hook, score, asked, wait):
    hook.receiver.status, hook.receiver.headers = 429, {"Retry-After": asked}
    score()
    send()

    assert seconds_to_next(hook.deliveries[0]) == pytest.approx(wait, abs=4)


def test_a_stall_is_cut_off(hook, monkeypatch):
    monkeypatch.setattr(calling, "ATTEMPT_SECONDS", 0.05)
    hook.receiver.status = STALL

    sample = hook.test()

    assert (sample["state"], sample["attempts"][0]["error"]) == ("failed", "timeout")


@pytest.mark.postgres_too
def test_what_a_dead_server_had_claimed_falls_due_again(hook, score):
    score()
    assert len(attempts.claim(Counter())[0]) == 1
    send()
    assert hook.posts == []

    send(seconds=attempts.LEASE.total_seconds())

    assert len(hook.posts) == 1


@pytest.mark.parametrize("stalled_elsewhere", [0, 900])
def test_a_backlog_at_one_receiver_is_not_in_the_way_of_another(
    ben, receiver, hook, stalled_elsewhere
):
    Delivery.objects.bulk_create(Delivery(endpoint_id=hook.id, data={}) for _ in range(120))
    other = Hook(ben, receiver)
    ben.post(f"{other.path}/test")
    calls, more = Counter(uuid4() for _ in range(stalled_elsewhere)), True

    while more:
        claimed, more = attempts.claim(calls)
        calls.update(each.endpoint_id for each in claimed)

    assert (calls[UUID(hook.id)], calls[UUID(other.id)]) == (1 if stalled_elsewhere else 8, 1)


def test_the_clean_up_leaves_only_what_is_recent_or_still_owed(ana, ben, receiver, hook, score):
    other = Hook(ben, receiver)
    score()
    send()
    score()
    ben.post(f"{other.path}/test")
    ben.delete(other.path)
    Delivery.objects.update(created_at=timezone.now() - attempts.KEPT_FOR)

    for rows in cleanup.expired().values():
        cleanup.remove_some(rows)

    assert list(Delivery.objects.values_list("type", "state")) == [("round_scored", "waiting")]
