"""What every route answers to every kind of caller."""

import re
from uuid import uuid4

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver, resolve

from scoring.models import Event, Match
from tests.games.api.arrange import arrange
from tests.support.contract import operations, schema
from tests.support.play import new_game, new_scorecard

# In a scorecard the watcher is a viewer and the player a scorer. In a game they are a spectator and
# seat 1, and the owner is the host, in seat 0. The last column is the owner again, with the id or
# code of a match of the other kind.
CALLERS = ("anonymous", "stranger", "removed", "watcher", "player", "owner", "other kind")
TABLE = """
GET    /health                                    nothing      200 200 200 200 200 200  -
GET    /schema                                    nothing      200 200 200 200 200 200  -
GET    /rules                                     nothing      200 200 200 200 200 200  -
GET    /problems/forbidden                        nothing      200 200 200 200 200 200  -
POST   /score                                     nothing      200 200 200 200 200 200  -
POST   /share-links                               nothing      401 200 200 200 200 200  -

POST   /auth/guest                                nothing      201 201 201 201 201 201  -
POST   /auth/register                             nothing      201 201 201 201 201 201  -
POST   /auth/login                                account      200 200 200 200 200 200  -
POST   /auth/link                                 account      200 200 200 200 200 200  -
POST   /auth/logout                               nothing      401 204 204 204 204 204  -
GET    /me                                        nothing      401 200 200 200 200 200  -
PATCH  /me                                        nothing      401 200 200 200 200 200  -
DELETE /me                                        scorecard    401 204 204 204 204 204  -
DELETE /me                                        hosts_turn   401 204 204 204 204 204  -
POST   /me/password                               account      401 409 409 409 409 204  -
POST   /me/link                                   nothing      401 201 201 201 201 201  -
GET    /me/tokens                                 nothing      401 200 200 200 200 200  -
POST   /me/tokens                                 nothing      401 201 201 201 201 201  -
DELETE /me/tokens/{id}                            account      401 404 404 404 404 204 404

POST   /scorecards                                nothing      401 201 201 201 201 201  -
POST   /scorecards/join                           scorecard    401 200 200 200 200 200 404
GET    /scorecards/{id}                           scorecard    401 404 404 200 200 200 404
PATCH  /scorecards/{id}                           scorecard    401 404 404 403 200 200 404
DELETE /scorecards/{id}                           scorecard    401 404 404 403 403 204 404
POST   /scorecards/{id}/rounds                    scorecard    401 404 404 403 201 201 404
PUT    /scorecards/{id}/rounds/1                  scorecard    401 404 404 403 200 200 404
DELETE /scorecards/{id}/rounds/1?version={version} scorecard   401 404 404 403 200 200 404
POST   /scorecards/{id}/players                   scorecard    401 404 404 403 201 201 404
PATCH  /scorecards/{id}/players/0                 scorecard    401 404 404 403 200 200 404
DELETE /scorecards/{id}/players/2                 scorecard    401 404 404 403 200 200 404
POST   /scorecards/{id}/players/0/claim           scorecard    401 404 404 200 200 200 404
DELETE /scorecards/{id}/players/0/claim           claimed      401 404 404 200 403 200 404
POST   /scorecards/{id}/rematch                   scorecard    401 404 404 403 201 201 404
POST   /scorecards/{id}/codes                     scorecard    401 404 404 403 403 200 404
DELETE /scorecards/{id}/members/{watcher}         scorecard    401 404 404 204 403 200 404
DELETE /scorecards/{id}/members/{owner}           scorecard    401 404 404 403 403 409 404
GET    /scorecards/{id}/events                    scorecard    401 404 404 200 200 200 404
GET    /scorecards/{id}/stream                    scorecard    401 404 404 200 200 200 404

GET    /games                                     lobby        401 200 200 200 200 200  -
POST   /games                                     nothing      401 201 201 201 201 201  -
POST   /games/join                                lobby        401 200 200 200 200 200 404
POST   /games/join                                hosts_turn   401 409 409 409 200 200 404
GET    /games/{id}                                hosts_turn   401 404 404 200 200 200 404
POST   /games/{id}/bots                           lobby        401 404 404 403 403 201 404
DELETE /games/{id}/players/0                      lobby        401 404 404 403 403 204 404
DELETE /games/{id}/players/1                      lobby        401 404 404 403 204 200 404
DELETE /games/{id}/players/1                      hosts_turn   401 404 404 403 409 409 404
POST   /games/{id}/leave                          lobby        401 404 404 204 204 204 404
POST   /games/{id}/leave                          hosts_turn   401 404 404 204 409 409 404
POST   /games/{id}/codes                          lobby        401 404 404 403 403 200 404
POST   /games/{id}/start                          lobby        401 404 404 403 403 200 404
POST   /games/{id}/turn                           hosts_turn   401 404 404 403 409 200 404
POST   /games/{id}/turn                           players_turn 401 404 404 403 200 409 404
POST   /games/{id}/yaniv                          hosts_turn   401 404 404 403 409 200 404
POST   /games/{id}/yaniv                          players_turn 401 404 404 403 200 409 404
GET    /games/{id}/hint                           players_turn 401 404 404 403 200 409 404
POST   /games/{id}/resign                         hosts_turn   401 404 404 403 200 200 404
POST   /games/{id}/players/1/autoplay             players_turn 401 404 404 403 200 409 404
DELETE /games/{id}/players/1/autoplay             players_turn 401 404 404 403 200 403 404
POST   /games/{id}/rematch                        game_over    401 404 404 403 201 201 404
GET    /games/{id}/replay                         game_over    401 404 404 200 200 200 404
GET    /games/{id}/replay                         hosts_turn   401 404 404 409 409 409 404
GET    /games/{id}/events                         hosts_turn   401 404 404 200 200 200 404
GET    /games/{id}/stream                         hosts_turn   401 404 404 200 200 200 404

GET    /matches                                   scorecard    401 200 200 200 200 200  -
GET    /matches/{id}                              scorecard    401 404 404 200 200 200 200
GET    /matches/{id}                              game_over    401 404 404 200 200 200 200
DELETE /matches/{id}                              imported     401 404 404 404 404 204 403
DELETE /matches/{id}                              game_over    401 404 404 403 403 403 403
GET    /matches/export.csv?id={id}                scorecard    401 200 200 200 200 200 200
GET    /matches/export.json?id={id}               scorecard    401 200 200 200 200 200 200
POST   /matches/import                            nothing      401 200 200 200 200 200  -
GET    /stats/players                             game_over    401 200 200 200 200 200  -
GET    /stats/head-to-head?a=owner&b=player       game_over    401 400 400 200 200 200  -
"""
ROWS = [line.split() for line in TABLE.splitlines() if line]
OUTSIDERS = ("stranger", "removed")
ACCOUNT = {"username": "ana", "password": "three low cards"}


class Scene:
    """Each method sets something up, and returns the values for a row's path and body."""

    def __init__(self, api):
        self.callers = {"anonymous": api} | {name: api.guest(name) for name in CALLERS[1:-1]}
        _, _, self.removed, self.watcher, self.player, self.owner = self.callers.values()
        self.callers["other kind"] = self.owner

    def nothing(self):
        return {}

    def account(self):
        self.owner.post("/auth/register", ACCOUNT)
        token = self.owner.post("/me/tokens", {"name": "my bot"})
        return {"id": token["id"], "code": self.owner.post("/me/link")["code"]}

    def scorecard(self):
        path, view = new_scorecard(self.owner, ("owner", "player"), [(0, [1, 9])])
        codes = view["codes"]
        self.watcher.post("/scorecards/join", {"code": codes["viewer"]})
        for scorer in (self.player, self.removed):
            scorer.post("/scorecards/join", {"code": codes["scorer"]})
        self.owner.delete(f"{path}/members/{self.removed.id}")
        view = self.owner.post(f"{path}/players", {"name": "Late"})
        members = {"watcher": self.watcher.id, "owner": self.owner.id}
        return {"id": view["id"], "version": view["version"], "code": codes["scorer"], **members}

    def claimed(self):
        values = self.scorecard()
        self.watcher.post(f"/scorecards/{values['id']}/players/0/claim")
        return values

    def lobby(self):
        path, view = new_game(self.owner, self.player, self.removed, start=False)
        self.watcher.post("/games/join", {"code": view["codes"]["spectator"]})
        self.owner.delete(f"{path}/players/2")
        return {"id": view["id"], "code": view["codes"]["player"]}

    def hosts_turn(self, seat=0):
        values = self.lobby()
        self.owner.post(f"/games/{values['id']}/start")
        arrange(values["id"], hands=["JK AH", "JK 2H"], turn_seat=seat)
        return values

    def players_turn(self):
        return self.hosts_turn(seat=1)

    def game_over(self):
        values = self.hosts_turn()
        self.owner.post(f"/games/{values['id']}/yaniv")
        self.player.post(f"/games/{values['id']}/resign")
        return values

    def imported(self):
        self.game_over()
        file = self.owner.get("/matches/export.json")
        file["matches"][0] |= {"id": str(uuid4()), "played_at": "2020-01-01T00:00:00Z"}
        self.owner.post("/matches/import", file)
        return self.owner.get("/matches")["results"][-1]

    def of_the_other_kind(self, values):
        is_game = Match.objects.filter(pk=values["id"], kind="game").exists()
        _path, view = new_scorecard(self.owner) if is_game else new_game(self.owner, start=False)
        return values | {"id": view["id"], "code": next(iter(view["codes"].values()))}


def route_of(path):
    return resolve("/api/v1" + re.sub(r"{\w+}", str(uuid4()), path.partition("?")[0])).route


def as_in_schema(route):
    return "/" + re.sub(r"<\w+:(\w+)>", r"{\1}", route)


def body_for(method, path, values):
    """The schema's own example, so this shows too that the examples work."""
    operation = schema()["paths"][as_in_schema(route_of(path))][method.lower()]
    if "requestBody" not in operation:
        return None
    reference = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
    [example] = schema()["components"]["schemas"][reference.rpartition("/")[2]]["examples"]
    fitted = values | {"discard": ["JK"], "number": 2, "hand_totals": [4, 12, 9]}
    if method == "PUT":
        fitted["hand_totals"] = [4, 12, None]
    return {field: fitted.get(field, given) for field, given in example.items()}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: " ".join(row[:3]))
def test_a_route_answers_each_caller_as_the_table_says(api, row):
    method, path, setting, *statuses = row
    scene = Scene(api)
    own_values = getattr(scene, setting)()
    expected = {who: int(s) for who, s in zip(CALLERS, statuses, strict=True) if s != "-"}

    answers = {}
    for who in expected:
        with transaction.atomic():
            values = scene.of_the_other_kind(own_values) if who == "other kind" else own_values
            events, body = Event.objects.count(), body_for(method, path, values)
            answers[who] = scene.callers[who].send(method, path.format(**values), body)
            assert answers[who].is_success or Event.objects.count() == events
            transaction.set_rollback(True)

    assert {who: answer.status_code for who, answer in answers.items()} == expected
    if method == "GET" and setting != "nothing":
        for who in OUTSIDERS:
            assert own_values["id"] not in answers[who].text
            assert '"name":"owner"' not in answers[who].text


@pytest.mark.parametrize("path", ["/scorecards/{id}", "/games/{id}", "/matches/{id}"])
def test_a_match_of_other_people_looks_like_no_match_at_all(ana, ben, path):
    for _path, view in (new_scorecard(ana), new_game(ana, start=False)):
        hidden = ben.get(path.format(id=view["id"]), expect=404)

        assert hidden == ben.get(path.format(id=uuid4()), expect=404)


def served(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        if isinstance(pattern, URLResolver):
            yield from served(pattern.url_patterns, route)
        elif route.startswith("api/v1/"):
            methods = set(pattern.callback.view_class().allowed_methods) - {"HEAD", "OPTIONS"}
            yield from ((method, route) for method in methods)


def test_the_table_and_the_schema_have_every_route_that_is_served():
    routes = set(served(get_resolver().url_patterns))

    assert {(method, route_of(path)) for method, path, *_rest in ROWS} == routes
    assert set(operations().values()) == {(method, as_in_schema(each)) for method, each in routes}
