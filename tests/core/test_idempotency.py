import pytest
from django.utils import timezone

from tests.support.play import new_scorecard
from yaniv_api.core.models import IdempotencyKey

KEY = {"Idempotency-Key": "one"}
ROUND = {"caller": 0, "hand_totals": [4, 12, 25]}


def test_a_repeat_gets_the_first_status_and_the_current_view(ana):
    path, view = new_scorecard(ana)
    body = ROUND | {"version": view["version"]}
    first = ana.send("POST", f"{path}/rounds", body, KEY)
    current = ana.post(f"{path}/rounds", ROUND)

    repeat = ana.send("POST", f"{path}/rounds", dict(reversed(body.items())), KEY)

    assert "Idempotent-Replayed" not in first.headers
    assert (repeat.status_code, repeat.headers["Idempotent-Replayed"]) == (201, "true")
    assert repeat.json() == current


def test_a_repeated_creation_makes_one_match(ana):
    assert ana.post("/games", {}, headers=KEY)["id"] == ana.post("/games", {}, headers=KEY)["id"]


def test_a_repeated_deletion_still_succeeds(ana):
    path, _view = new_scorecard(ana)

    ana.delete(path, headers=KEY, expect=204)
    ana.delete(path, headers=KEY, expect=204)
    ana.delete(path, expect=404)


def test_a_key_cannot_serve_another_body_or_path(ana):
    path, _view = new_scorecard(ana)
    other, _view = new_scorecard(ana)
    ana.post(f"{path}/rounds", ROUND, headers=KEY)

    for where, body in [(path, ROUND | {"caller": None}), (other, ROUND)]:
        problem = ana.post(f"{where}/rounds", body, headers=KEY, expect=422)
        assert problem["code"] == "idempotency_key_reused"


def test_a_key_belongs_to_its_caller(ana, ben):
    assert ana.post("/games", {}, headers=KEY)["id"] != ben.post("/games", {}, headers=KEY)["id"]


def test_a_refused_write_does_not_use_its_key_up(ana):
    path, _view = new_scorecard(ana)
    ana.post(f"{path}/rounds", ROUND | {"caller": 1}, headers=KEY, expect=400)

    ana.post(f"{path}/rounds", ROUND, headers=KEY, expect=201)


def test_a_removed_member_gets_no_view_by_repeating_a_write(ana, ben):
    path, view = new_scorecard(ana)
    join = {"code": view["codes"]["scorer"]}
    ben.post("/scorecards/join", join, headers=KEY)
    ana.delete(f"{path}/members/{ben.id}")

    ben.post("/scorecards/join", join, headers=KEY, expect=404)


@pytest.mark.parametrize(
    ("kind", "body", "role"),
    [
        ("scorecards", {"players": [{"name": "Ana"}, {"name": "Ben"}]}, "scorer"),
        ("games", {}, "player"),
    ],
)
def test_a_repeated_join_outlasts_its_code(ana, ben, kind, body, role):
    view = ana.post(f"/{kind}", body)
    join = {"code": view["codes"][role]}
    ben.post(f"/{kind}/join", join, headers=KEY)
    ana.post(f"/{kind}/{view['id']}/codes")

    repeat = ben.send("POST", f"/{kind}/join", join, KEY)

    assert (repeat.status_code, repeat.headers.get("Idempotent-Replayed")) == (200, "true")
    assert repeat.json()["id"] == view["id"]


def test_an_expired_key_is_forgotten(ana):
    first = ana.post("/games", {}, headers=KEY)
    IdempotencyKey.objects.update(expires_at=timezone.now())

    assert ana.post("/games", {}, headers=KEY)["id"] != first["id"]


def test_an_overlong_key_is_refused(ana):
    ana.post("/games", {}, headers={"Idempotency-Key": "k" * 256}, expect=400)
