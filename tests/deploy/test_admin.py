import os
import re

import pytest
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.db import connection

from games.models import Game
from scoring.models import Event, Match
from tests.deploy.support import CARD, PASSWORD, evening_of_play
from tests.scoring.groups.arrange import Club
from tests.support.play import new_game, new_scorecard
from yaniv_api.accounts.models import User
from yaniv_api.core.http import limits


@pytest.fixture(autouse=True)
def one_connection(monkeypatch):
    """Django's client turns closing back on, and `api` would then end the test's transaction."""
    monkeypatch.setattr(connection, "close_if_unusable_or_obsolete", lambda: None)


@pytest.fixture
def operator(api, client):
    client.force_login(User.objects.create_superuser("operator", PASSWORD))
    return client


def sign_in(client, password, username="operator"):
    return client.post("/admin/login/", {"username": username, "password": password})


def every_page(client):
    """The text of all that can be reached by following links."""
    pages, queue = {}, ["/admin/"]
    while queue:
        if (address := queue.pop()) not in pages:
            answer = client.get(address)
            assert answer.status_code == 200, address
            pages[address] = answer.text
            queue += re.findall(r'<a href="(/admin/[^"]*)"', answer.text.replace("&amp;", "&"))
    return pages


def test_no_page_shows_a_hidden_card_a_code_or_a_hash(operator, api, cy):
    ana, _ben, scorecard, game = evening_of_play(api)
    codes = ana.get(game)["codes"]
    cy.post("/games/join", {"code": codes["spectator"]})
    spectators_cards = set(re.findall(CARD, str(cy.get(f"{game}/events", after=0))))
    user = User.objects.get(pk=ana.id)
    secrets = [*codes.values(), *ana.get(scorecard)["codes"].values()]
    club = Club(cy, ana)
    club.play("Ana", "Ben")
    club.merge("Ben", "Cy")
    secrets += [*club.codes.values(), user.password, user.tokens.get().digest]

    pages = every_page(operator)

    text = "".join(pages.values())
    assert f"/admin/scoring/match/{ana.get(game)['id']}/change/" in pages
    assert {
        f"/admin/groups/group/{club.id}/change/",
        f"/admin/scoring/match/?group={club.id}",
    } <= set(pages)
    assert set(re.findall(CARD, text)) == spectators_cards
    assert [secret for secret in secrets if secret in text] == []


@pytest.mark.parametrize(
    "query",
    [
        "scoring/event/?by_seat__icontains=KH",
        "scoring/event/?match__game__state__icontains=KH",
        "scoring/match/?write_code__startswith=7",
        "scoring/match/?game__state__icontains=KH",
        "groups/group/?write_code__startswith=7",
        "scoring/match/?group__write_code__startswith=7",
        "accounts/user/?password__startswith=a",
    ],
)
def test_a_list_cannot_be_filtered_by_what_is_hidden(operator, query):
    assert operator.get(f"/admin/{query}").status_code == 400


def test_lists_can_be_searched_and_filtered(operator, ana, ben):
    _path, view = new_scorecard(ana, ("Ana", "Zed"))
    new_game(ben, start=False)

    def found(query):
        return [str(row.pk) for row in operator.get(f"/admin/{query}").context["cl"].result_list]

    for query in ("q=zed", f"q={view['id']}", "kind__exact=scorecard", f"members__user={ana.id}"):
        assert found(f"scoring/match/?{query}") == [view["id"]], query
    assert found("accounts/user/?q=ben") == found(f"accounts/user/?q={ben.id}") == [ben.id]


def test_recorded_play_cannot_be_changed(operator, ana):
    path, view = new_scorecard(ana, rounds=[(0, [1, 9, 9])])
    for model, pk in {"match": view["id"], "event": Event.objects.first().pk}.items():
        for action in (f"{pk}/change/", f"{pk}/delete/", "add/"):
            answer = operator.post(f"/admin/scoring/{model}/{action}", {"post": "yes"})
            assert answer.status_code == 403
        bulk = {"action": "delete_selected", "_selected_action": pk, "post": "yes"}
        operator.post(f"/admin/scoring/{model}/", bulk)

    assert ana.get(path) == view
    assert Event.objects.count() == view["version"]


def test_a_user_can_be_switched_off_but_not_promoted(operator, ana):
    rows = {"tokens-TOTAL_FORMS": 0, "tokens-INITIAL_FORMS": 0}

    operator.post(f"/admin/accounts/user/{ana.id}/change/", {"name": "A", "is_staff": "on", **rows})

    ana.get("/me", expect=401)
    assert User.objects.values_list("name", "is_staff").get(pk=ana.id) == ("A", False)


def test_signing_out_spares_guests_who_could_not_come_back(operator, api):
    ana, ben, _scorecard, _game = evening_of_play(api)

    selected = {"action": "sign_out", "_selected_action": [ana.id, ben.id]}
    operator.post("/admin/accounts/user/", selected)

    ana.get("/me", expect=401)
    ben.get("/me", expect=200)


@pytest.mark.parametrize("from_the_list", [False, True])
def test_deleting_a_user_leaves_no_game_waiting_for_them(operator, api, from_the_list):
    ana, ben, _scorecard, game = evening_of_play(api)
    address = "/admin/accounts/user/" + ("" if from_the_list else f"{ana.id}/delete/")

    operator.post(address, {"action": "delete_selected", "_selected_action": ana.id, "post": "yes"})

    ana.get("/me", expect=401)
    assert ben.get(game)["winners"] == [1]
    assert Match.objects.count() == Game.objects.count() == 1


def test_a_player_gets_in_neither_by_password_nor_by_token(api, client):
    token = api.post("/auth/register", {"username": "ana", "password": PASSWORD})["token"]

    assert sign_in(client, PASSWORD, "ana").status_code == 200
    assert client.get("/admin/", headers={"Authorization": f"Bearer {token}"}).status_code == 302


def test_the_admins_cookie_is_no_use_to_the_api(operator):
    assert operator.get("/api/v1/me").status_code == 401


def test_a_form_from_another_site_is_refused(api):
    form = {"username": "operator", "password": PASSWORD}

    assert api.http.post("http://testserver/admin/login/", data=form).json()["code"] == "forbidden"


def test_wrong_passwords_count_against_the_apis_limit(api, client):
    User.objects.create_superuser("operator", PASSWORD)
    assert sign_in(client, PASSWORD, " Operator").status_code == 302
    client.logout()

    for _ in range(limits.PASSWORDS_BY_USERNAME_AND_ADDRESS.allowed):
        assert "enter the correct" in sign_in(client, "a guess").text

    assert "Too many attempts" in sign_in(client, PASSWORD).text
    assert client.get("/admin/").status_code == 302
    api.post("/auth/login", {"username": "operator", "password": PASSWORD}, expect=429)


@pytest.mark.parametrize(("options", "old_token"), [([], 401), (["--keep-tokens"], 200)])
def test_resetting_a_password(api, capsys, options, old_token):
    ana = api.signed_in(api.post("/auth/register", {"username": "ana", "password": PASSWORD}))

    call_command("reset_password", "ＡＮＡ", *options)

    api.post("/auth/login", {"username": "ana", "password": capsys.readouterr().out.strip()})
    api.post("/auth/login", {"username": "ana", "password": PASSWORD}, expect=401)
    ana.get("/me", expect=old_token)


def test_resetting_the_password_of_nobody(ana):
    with pytest.raises(CommandError, match="No account has the username 'Ana'"):
        call_command("reset_password", "Ana")


def make_link(client, user):
    action = {"action": "make_reset_links", "_selected_action": user.id}
    page = client.post("/admin/accounts/user/", action, follow=True)
    return re.findall(r'href="http://testserver(/recover[^"]*)#(\w+)"', page.text)


def test_a_superuser_makes_a_link_that_sets_a_password_once(operator, api):
    ana, ben, _scorecard, _game = evening_of_play(api)

    ((page, code),) = make_link(operator, ana)

    assert (page, make_link(operator, ben)[0][0]) == ("/recover?username=ana", "/recover")
    body = {"username": "ana", "code": code, "password": "a run of hearts"}
    assert api.post("/auth/recover", body)["user"]["id"] == ana.id
    api.post("/auth/recover", body, expect=401)


@pytest.fixture
def backup(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    (tmp_path / "backups").mkdir()
    (file := tmp_path / "backups/daily-2026-03-01.sqlite3").write_bytes(b"the data")
    os.utime(file, (1772323200, 1772323200))
    return file


@pytest.mark.any_database
def test_the_last_backup_is_shown_and_can_be_downloaded(operator, backup):
    page = operator.get("/admin/").text

    assert "Last backup: 2026-03-01 00:00 UTC" in page
    assert "has failed" in page
    assert list(operator.post("/admin/backup/", {"name": backup.name})) == [b"the data"]
    assert operator.post("/admin/backup/", {"name": "../secret-key"}).status_code == 404


def test_staff_get_neither_a_backup_nor_a_way_into_an_account(operator, ana, backup):
    User.objects.update(is_superuser=False)
    User.objects.get(username="operator").user_permissions.set(Permission.objects.all())

    assert operator.post("/admin/backup/", {"name": backup.name}).status_code == 403
    assert make_link(operator, ana) == []
    operator.logout()
    assert operator.post("/admin/backup/", {"name": backup.name}).status_code == 302
