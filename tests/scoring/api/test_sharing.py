import pytest

from tests.support.play import new_scorecard


@pytest.fixture
def shared(ana, ben):
    """Ana's scorecard, which Ben views."""
    path, view = new_scorecard(ana)
    ben.post("/scorecards/join", {"code": view["codes"]["viewer"]})
    return path, view["codes"]


def test_a_viewer_sees_only_the_viewers_code(ben, shared):
    path, codes = shared

    assert ben.get(path)["codes"] == {"scorer": None, "viewer": codes["viewer"]}
    assert codes["scorer"] not in str(ben.get(f"{path}/events"))


def test_a_code_raises_a_role_and_never_lowers_it(ana, ben, shared):
    _path, codes = shared

    assert ben.post("/scorecards/join", {"code": codes["scorer"]})["role"] == "scorer"
    assert ben.post("/scorecards/join", {"code": codes["viewer"]})["role"] == "scorer"
    assert ana.post("/scorecards/join", {"code": codes["scorer"]})["role"] == "owner"


def test_a_code_is_read_as_people_type_it(cy, shared):
    code = shared[1]["scorer"].lower().replace("0", "o").replace("1", "l")
    full_width = "".join(chr(ord(character) + 0xFEE0) for character in code)

    assert (
        cy.post("/scorecards/join", {"code": f" {full_width[:4]}-{code[4:]} "})["role"] == "scorer"
    )


def test_new_codes_shut_out_the_old_ones_and_keep_the_members(ana, ben, cy, shared):
    path, codes = shared

    ana.post(f"{path}/codes")

    assert (
        cy.post("/scorecards/join", {"code": codes["viewer"]}, expect=404)["code"] == "unknown_code"
    )
    assert ben.get(path)["codes"]["viewer"] != codes["viewer"]


def test_one_person_to_a_seat_and_one_seat_to_a_person(ana, ben, shared):
    path, _codes = shared

    view = ben.post(f"{path}/players/1/claim")

    assert (view["your_seat"], view["players"][1]["player_key"]) == (1, f"user:{ben.id}")
    assert ana.post(f"{path}/players/1/claim", expect=409)["code"] == "seat_taken"
    assert ben.post(f"{path}/players/2/claim", expect=409)["code"] == "already_seated"


def test_only_the_owner_releases_someone_elses_claim(ana, ben, shared):
    path, _codes = shared
    ana.post(f"{path}/players/0/claim")
    ben.post(f"{path}/players/1/claim")

    ben.delete(f"{path}/players/0/claim", expect=403)
    assert ana.delete(f"{path}/players/1/claim")["players"][1]["player_key"] == "name:ben"


def test_removing_a_member_releases_their_seat(ana, ben, shared):
    path, _codes = shared
    ben.post(f"{path}/players/1/claim")

    view = ana.delete(f"{path}/members/{ben.id}")

    assert ([member["id"] for member in view["members"]], view["players"][1]["claimed_by"]) == (
        [ana.id],
        None,
    )
    ben.get(path, expect=404)


def test_a_member_may_leave_but_the_owner_may_not(ana, ben, shared):
    path, _codes = shared

    ben.delete(f"{path}/members/{ben.id}", expect=204)
    assert ana.delete(f"{path}/members/{ana.id}", expect=409)["code"] == "owner_cannot_leave"
