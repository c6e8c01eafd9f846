"""Removal and demotion hold by themselves, and end what came of the lost right."""

import pytest

from scoring.models import PublicLink
from tests.scoring.groups.arrange import Club
from tests.scoring.history.arrange import export, finished, imported, titles
from tests.support.play import new_game, new_scorecard

ACCOUNT = {"username": "ben", "password": "three low cards"}


@pytest.fixture
def club(ana, ben):
    return Club(ana, ben)


def remove(club, member):
    return club.owner.delete(f"{club.path}/members/{member.id}")


def demote(club, member):
    return club.owner.patch(f"{club.path}/members/{member.id}", {"role": "viewer"})


def leave(club, member):
    member.delete(f"{club.path}/members/{member.id}")


def delete_account(_club, member):
    member.delete("/me")


def game_over(host, *others, **fields):
    path, view = new_game(host, *others, **fields)
    host.post(f"{path}/resign")
    return path, view


class TestCodes:
    def test_no_old_code_lets_a_removed_member_or_a_new_guest_back_in(self, club, ana, ben, cy):
        card = new_scorecard(ana, group=club.id)[1]
        lobby = new_game(ana, start=False, group=club.id)[1]
        old = {"/groups": club.codes, "/scorecards": card["codes"], "/games": lobby["codes"]}

        new = remove(club, ben)["codes"]

        for anyone in (ben, cy):
            for route, codes in old.items():
                for code in codes.values():
                    anyone.post(f"{route}/join", {"code": code}, expect=404)
        assert cy.post("/groups/join", {"code": new["member"]})["role"] == "member"
        events = ana.get(f"/games/{lobby['id']}/events", after=lobby["version"])["events"]
        assert [each["type"] for each in events] == ["codes_changed"]

    def test_a_demoted_member_stays_a_viewer_and_the_viewers_link_still_works(self, club, ben, cy):
        demote(club, ben)

        for anyone in (ben, cy):
            anyone.post("/groups/join", {"code": club.codes["member"]}, expect=404)
            assert club.admit(anyone, "viewer")["role"] == "viewer"

    def test_leaving_troubles_nobody_elses_link(self, club, ana, ben, cy):
        card = new_scorecard(ana, group=club.id)[1]

        leave(club, ben)

        assert club.admit(cy)["role"] == "member"
        assert ana.get(f"/scorecards/{card['id']}")["codes"] == card["codes"]

    def test_a_demoted_member_cannot_keep_changing_codes_by_leaving(self, club, ana, ben):
        game, _view = new_game(ana, ben, group=club.id)
        demote(club, ben)
        codes = ana.get(game)["codes"]

        leave(club, ben)

        assert ana.get(game)["codes"] == codes

    def test_new_codes_for_a_group_shut_out_someone_who_has_left(self, club, ana, ben):
        code = ben.get(new_scorecard(ana, group=club.id)[0])["codes"]["viewer"]
        leave(club, ben)

        ana.post(f"{club.path}/codes")

        ben.post("/scorecards/join", {"code": code}, expect=404)

    def test_a_removed_member_has_no_code_to_pass_on(self, club, ben):
        card = f"/scorecards/{club.play('Ana', 'Ben', by=ben)['id']}"
        game, _view = game_over(ben, bots=["weak"], group=club.id)

        remove(club, ben)

        assert {code for path in (card, game) for code in ben.get(path)["codes"].values()} == {None}
        ben.post(f"{game}/codes", expect=403)

    def test_someone_removed_from_a_match_cannot_use_its_code_again(self, ana, ben):
        card, view = new_scorecard(ana)
        ben.post("/scorecards/join", {"code": view["codes"]["scorer"]})
        ana.delete(f"{card}/members/{ben.id}")
        ben.post("/scorecards/join", {"code": view["codes"]["scorer"]}, expect=404)

        game, view = new_game(ana, ben, start=False)
        view = ana.delete(f"{game}/players/1") | {"old": view["codes"]}
        ben.post("/games/join", {"code": view["old"]["player"]}, expect=404)

        ben.post("/games/join", {"code": view["codes"]["spectator"]})
        ana.delete(f"{game}/spectators/{ben.id}")
        ben.post("/games/watch", {"code": view["codes"]["spectator"]}, expect=404)


class TestRematches:
    @pytest.mark.parametrize("go", [remove, leave])
    def test_they_do_not_bring_along_someone_who_has_left_the_group(self, club, ana, ben, cy, go):
        card = club.play("Ana", "Ben", by=ben)
        cy.post("/scorecards/join", {"code": card["codes"]["viewer"]})
        game, _view = game_over(ana, ben, group=club.id)

        go(club, ben)

        again = ana.post(f"/scorecards/{card['id']}/rematch")
        assert [each["name"] for each in again["members"]] == ["Cy", "Ana"]
        lobby = ana.post(f"{game}/rematch")
        assert [each["name"] for each in lobby["players"]] == ["Ana"]
        ben.post(f"{game}/rematch", expect=403)
        for each in (again, lobby):
            ben.get(f"/matches/{each['id']}", expect=404)

    def test_someone_who_is_let_back_in_is_brought_along_again(self, club, ana, ben):
        game, _view = game_over(ana, ben, group=club.id)
        ben.post("/groups/join", {"code": remove(club, ben)["codes"]["member"]})

        assert [each["name"] for each in ben.post(f"{game}/rematch")["players"]] == ["Ana", "Ben"]

    @pytest.mark.parametrize("go", [remove, demote])
    def test_they_cannot_add_a_game_to_the_table(self, club, ana, ben, go):
        shared, _view = game_over(ana, ben, group=club.id)
        alone, _view = game_over(ben, bots=["weak"], group=club.id)

        go(club, ben)

        ben.post(f"{shared}/rematch", expect=403)
        assert ben.post(f"{alone}/rematch")["group"] is None
        assert len(titles(ana, group=club.id)) == 2

    def test_signing_in_does_not_give_a_removed_player_her_say_back(self, club, ana, ben, cy):
        game, view = game_over(ana, ben, group=club.id)
        cy.post("/games/watch", {"code": view["codes"]["spectator"]})
        cy.post("/auth/register", ACCOUNT)
        remove(club, ben)

        ben.post("/auth/login", ACCOUNT)

        assert cy.get(game)["your_seat"] == 1
        cy.post(f"{game}/rematch", expect=403)

    def test_dropping_a_game_and_coming_to_watch_gives_no_say_back(self, club, ana, ben):
        game, view = game_over(ben, ana, group=club.id)
        demote(club, ben)

        ben.delete(f"/matches/{view['id']}")
        assert ben.get(game)["codes"]["player"] is None
        watching = ben.post("/games/watch", {"code": view["codes"]["spectator"]})

        assert watching["codes"]["player"] is None
        ben.post(f"{game}/rematch", expect=403)
        again = ana.post(f"{game}/rematch")["id"]
        assert ben.post(f"/games/{again}/sit")["codes"]["player"] is None
        assert ben.get(f"/matches/{again}")["role"] == "player"

    def test_a_guest_of_the_table_who_plays_on_alone_does_so_outside_the_group(self, club, ana, cy):
        game, _view = game_over(ana, cy, group=club.id)
        lobby = cy.post(f"{game}/rematch")
        assert lobby["group"] == club.id

        body = {"without_absent": True, "fill_with": "weak"}
        view = cy.post(f"/games/{lobby['id']}/start", body)

        assert (view["group"], view["players"][0]["person"]) == (None, None)
        assert len(titles(ana, group=club.id)) == 1


class TestPublicLinks:
    def is_open(self, api, link):
        return api.send("GET", f"/public/{link['code']}").is_success

    @pytest.mark.parametrize("go", [remove, demote, leave, delete_account])
    def test_they_end_with_their_makers_place_in_the_group(self, api, club, ana, ben, go):
        game, _view = game_over(ana, ben, group=club.id)
        paths = [
            club.path,
            f"/matches/{club.play('Ana', 'Ben')['id']}",
            game.replace("games", "matches"),
        ]
        his = [ben.post(f"{path}/public-link") for path in paths]
        hers = ana.post(f"/matches/{club.play('Ana', 'Cy')['id']}/public-link")
        assert ana.post(f"{club.path}/public-link")["made_by"] == {"id": ben.id, "name": "Ben"}

        go(club, ben)

        assert [self.is_open(api, link) for link in (*his, hers)] == [False, False, False, True]
        assert ana.get(f"{club.path}/public-link")["code"] is None
        assert not ben.send("POST", f"{paths[2]}/public-link").is_success

    @pytest.mark.parametrize("address", ["/matches/{id}", "/scorecards/{id}", "/me"])
    def test_mine_ends_when_i_leave_a_shared_match(self, api, ana, ben, address):
        card = finished(ana, "Ana", "Ben")
        ben.post("/scorecards/join", {"code": card["codes"]["scorer"]})
        link = ana.post(f"/matches/{card['id']}/public-link")

        ana.delete(address.format(**card))

        assert (self.is_open(api, link), titles(ben)) == (False, [""])

    def test_someone_elses_going_leaves_mine_open(self, api, ana, ben):
        card = finished(ana, "Ana", "Ben")
        ben.post("/scorecards/join", {"code": card["codes"]["scorer"]})
        link = ana.post(f"/matches/{card['id']}/public-link")

        ben.delete(f"/matches/{card['id']}")

        assert self.is_open(api, link)

    def test_a_guests_link_becomes_their_accounts(self, api, ana, ben):
        ben.post("/auth/register", ACCOUNT)
        path = f"/matches/{finished(ana, 'Ana', 'Ben')['id']}/public-link"
        link = ana.post(path)

        ana.post("/auth/login", ACCOUNT)

        assert (self.is_open(api, link), ben.get(path)["made_by"]["id"]) == (True, ben.id)

    @pytest.mark.parametrize("adopted", [False, True])
    def test_an_old_one_ends_if_it_may_have_been_theirs(self, api, club, ana, ben, adopted):
        link = ana.post(f"{club.path}/public-link")
        PublicLink.objects.update(maker=None)
        if adopted:
            assert ana.post(f"{club.path}/public-link") == link

        remove(club, ben)

        assert self.is_open(api, link) == adopted


def test_a_removed_member_no_longer_owns_the_games_that_he_imported(club, ana, ben, cy):
    game_over(cy, bots=["weak"])
    imported(ben, export(cy), group=club.id)
    [game] = ana.get("/matches", group=club.id)["results"]

    remove(club, ben)

    ben.delete(f"{club.path}/matches/{game['id']}", expect=403)
    ana.delete(f"{club.path}/matches/{game['id']}", expect=204)
    assert [each.get(f"/matches/{game['id']}")["role"] for each in (ana, ben)] == [
        "owner",
        "spectator",
    ]
