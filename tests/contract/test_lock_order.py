"""Pairs of writes that meet on more than one row. Each pair is forced together, at two points."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest
from django.db import connection

from scoring.models import Group, Match
from tests.contract.test_races import run_together, waiting_for_locks
from tests.scoring.groups.arrange import Club
from tests.support.play import new_game, new_scorecard
from tests.support.server import eventually
from yaniv_api.core.db import locks
from yaniv_api.site import users

pytestmark = pytest.mark.postgres

ACCOUNT = {"username": "ben", "password": "three low cards"}
NEW_CARD = ("POST", "/scorecards", {"players": [{"name": "Ana"}, {"name": "Ben"}]})
SIGN_IN = ("POST", "/auth/login", ACCOUNT)
GO = ("DELETE", "/me")


def a_scorecard_and_signing_in(ana, ben):
    return (ana, *NEW_CARD), (ana, *SIGN_IN)


def a_scorecard_and_going(ana, ben):
    return (ana, *NEW_CARD), (ana, *GO)


def a_group_and_signing_in(ana, ben):
    return (ana, "POST", "/groups", {"name": "Fridays"}), (ana, *SIGN_IN)


def a_sheet_and_signing_in(ana, ben):
    return (ana, "POST", "/matches/import-sheet?layout=results", b"A,B\n1,104\n"), (ana, *SIGN_IN)


def a_rematch_and_a_member_signing_in(ana, ben):
    path, view = new_scorecard(ben)
    ana.post("/scorecards/join", {"code": view["codes"]["viewer"]})
    return (ben, "POST", f"{path}/rematch"), (ana, *SIGN_IN)


def an_invitation_and_its_guest_going(ana, ben):
    path, _view = new_game(ana, start=False)
    return (ana, "POST", f"{path}/invitations", {"username": "ben"}), (ben, *GO)


def a_rematch_and_its_deletion(ana, ben):
    path, _view = new_scorecard(ana)
    again = ana.post(f"{path}/rematch")["id"]
    return (ana, "POST", f"{path}/rematch"), (ana, "DELETE", f"/scorecards/{again}")


def a_group_write_and_going(ana, ben):
    return (ana, "POST", f"{Club(ben, ana).path}/people", {"name": "Di"}), (ana, *GO)


def two_going_from_each_others_groups(ana, ben):
    for owner, member in ((ana, ben), (ben, ana)):
        Club(owner, member).play("Ana", "Ben", by=member)
    return (ana, *GO), (ben, *GO)


def a_match_coming_in_and_the_groups_deletion(ana, ben):
    club, (_path, card) = Club(ana, ben), new_scorecard(ben)
    club.play("Ana", "Ben")
    return (ben, "POST", f"{club.path}/matches", {"ids": [card["id"]]}), (ana, "DELETE", club.path)


PAIRS = [
    a_scorecard_and_signing_in,
    a_scorecard_and_going,
    a_group_and_signing_in,
    a_sheet_and_signing_in,
    a_rematch_and_a_member_signing_in,
    an_invitation_and_its_guest_going,
    a_rematch_and_its_deletion,
    a_group_write_and_going,
    two_going_from_each_others_groups,
    a_match_coming_in_and_the_groups_deletion,
]


@pytest.mark.parametrize("once_locked", [False, True])
@pytest.mark.parametrize("arrange", PAIRS)
def test_neither_fails_and_nothing_is_left_to_nobody(
    transactional_db, ana, ben, monkeypatch, arrange, once_locked
):
    monkeypatch.setattr(locks, "RETRIES", 0)  # Or the safety net would hide a deadlock.
    ben.post("/auth/register", ACCOUNT)
    rivals = [partial(who.send, *request) for who, *request in arrange(ana, ben)]

    first, second = run_together(rivals, lock=True, once_locked=once_locked)

    assert first.is_success or first.status_code in (401, 404), first.text
    assert second.is_success, second.text
    assert not Match.objects.filter(members=None, group=None).exists()
    assert not Group.objects.filter(members=None).exists()


@pytest.mark.parametrize("going", [SIGN_IN, GO])
def test_nothing_is_acknowledged_once_its_users_matches_have_been_handed_on(
    transactional_db, ana, ben, monkeypatch, going
):
    ben.post("/auth/register", ACCOUNT)
    erase, late = users._erase, []

    def send_a_scorecard():
        with closing(connection):
            return ana.send(*NEW_CARD)

    def erase_after_one_more_request(user):
        late.append(pool.submit(send_a_scorecard))
        eventually(lambda: late[0].done() or pool.submit(is_anyone_waiting).result())
        erase(user)

    def is_anyone_waiting():
        with closing(connection):
            return waiting_for_locks()

    monkeypatch.setattr(users, "_erase", erase_after_one_more_request)
    with ThreadPoolExecutor(2) as pool:
        ana.call(*going)

    assert (late[0].result().status_code, Match.objects.count()) == (401, 0)
