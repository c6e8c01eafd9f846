"""What every route answers to every kind of caller."""

import re
from uuid import uuid4

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver, resolve

from scoring.models import Event
from tests.contract.scenes import example_body
from tests.support.contract import operations
from tests.support.play import new_game, new_scorecard

pytestmark = pytest.mark.any_database

# The last is the owner again, with the id or code of a match of the other kind.
CALLERS = ("anonymous", "stranger", "removed", "watcher", "player", "owner", "other kind")
TABLE = """
GET    /health                                    nothing      200 200 200 200 200 200  -
GET    /schema                                    nothing      200 200 200 200 200 200  -
GET    /rules                                     nothing      200 200 200 200 200 200  -
GET    /problems/forbidden                        nothing      200 200 200 200 200 200  -
POST   /score                                     nothing      200 200 200 200 200 200  -
POST   /analyse                                   nothing      200 200 200 200 200 200  -
POST   /share-links                               nothing      401 200 200 200 200 200  -

POST   /auth/guest                                nothing      201 201 201 201 201 201  -
POST   /auth/register                             nothing      201 201 201 201 201 201  -
POST   /auth/login                                account      200 200 200 200 200 200  -
POST   /auth/recover                              forgotten    200 200 200 200 200 200  -
POST   /auth/link                                 account      200 200 200 200 200 200  -
POST   /auth/logout                               nothing      401 204 204 204 204 204  -
GET    /me                                        nothing      401 200 200 200 200 200  -
PATCH  /me                                        nothing      401 200 200 200 200 200  -
DELETE /me                                        scorecard    401 204 204 204 204 204  -
DELETE /me                                        hosts_turn   401 204 204 204 204 204  -
GET    /me/deletion                               group        401 200 200 200 200 200  -
POST   /me/password                               account      401 409 409 409 409 204  -
POST   /me/recovery-code                          account      401 409 409 409 409 201  -
POST   /me/link                                   nothing      401 201 201 201 201 201  -
GET    /me/tokens                                 nothing      401 200 200 200 200 200  -
POST   /me/tokens                                 nothing      401 201 201 201 201 201  -
GET    /me/stream                                 hosts_turn   401 200 200 200 200 200  -
GET    /me/accuracy                               game_over    401 200 200 200 200 200  -
GET    /me/invitations                            invited      401 200 200 200 200 200  -
POST   /me/invitations/{id}/accept                invited      401 404 404 404 404 200 404
POST   /me/invitations/{id}/decline               invited      401 404 404 404 404 204 404
GET    /me/invitation-settings                    nothing      401 200 200 200 200 200  -
PATCH  /me/invitation-settings                    nothing      401 200 200 200 200 200  -
DELETE /me/invitation-settings/blocked/{id}       invited      401 200 200 200 200 200  -
DELETE /me/tokens/{id}                            account      401 404 404 404 404 204 404
GET    /me/webhooks                               webhook      401 200 200 200 200 200  -
POST   /me/webhooks                               nothing      401 201 201 201 201 201  -
DELETE /me/webhooks/{id}                          webhook      401 404 404 404 404 204 404
GET    /me/webhooks/{id}/deliveries               webhook      401 404 404 404 404 200 404
POST   /me/webhooks/{id}/test                     webhook      401 404 404 404 404 201 404
GET    /push/key                                  nothing      200 200 200 200 200 200  -
POST   /me/push-subscriptions                     nothing      401 201 201 201 201 201  -
DELETE /me/push-subscriptions                     nothing      401 204 204 204 204 204  -

POST   /scorecards                                nothing      401 201 201 201 201 201  -
POST   /scorecards/join                           scorecard    401 200 200 200 200 200 404
GET    /scorecards/{id}                           scorecard    401 404 404 200 200 200 404
PATCH  /scorecards/{id}                           scorecard    401 404 404 403 200 200 404
DELETE /scorecards/{id}                           scorecard    401 404 404 403 403 204 404
POST   /scorecards/{id}/rounds                    scorecard    401 404 404 403 201 201 404
PUT    /scorecards/{id}/rounds/1                  scorecard    401 404 404 403 200 200 404
DELETE /scorecards/{id}/rounds/1?version={version} scorecard   401 404 404 403 200 200 404
PUT    /scorecards/{id}/rounds/by-id/{round}      scorecard    401 404 404 403 200 200 404
DELETE /scorecards/{id}/rounds/by-id/{round}      scorecard    401 404 404 403 200 200 404
POST   /scorecards/{id}/players                   scorecard    401 404 404 403 201 201 404
PATCH  /scorecards/{id}/players/0                 scorecard    401 404 404 403 200 200 404
DELETE /scorecards/{id}/players/2                 scorecard    401 404 404 403 200 200 404
POST   /scorecards/{id}/players/0/claim           scorecard    401 404 404 200 200 200 404
DELETE /scorecards/{id}/players/0/claim           claimed      401 404 404 200 403 200 404
POST   /scorecards/{id}/rematch                   scorecard    401 404 404 403 201 201 404
POST   /scorecards/{id}/codes                     scorecard    401 404 404 403 403 200 404
DELETE /scorecards/{id}/members/{watcher}         scorecard    401 404 404 204 403 200 404
DELETE /scorecards/{id}/members/{owner}           scorecard    401 404 404 403 403 409 404
GET    /scorecards/{id}/changes                   renamed      401 404 404 200 200 200 404
POST   /scorecards/{id}/changes/{change}/put-back renamed      401 404 404 403 200 200 404
GET    /scorecards/{id}/events                    scorecard    401 404 404 200 200 200 404
GET    /scorecards/{id}/stream                    scorecard    401 404 404 200 200 200 404

GET    /games                                     lobby        401 200 200 200 200 200  -
GET    /games?my_turn=true                        hosts_turn   401 200 200 200 200 200  -
GET    /games/open                                lobby        401 200 200 200 200 200  -
POST   /games/quick                               nothing      401 201 201 201 201 201  -
POST   /games/watch                               hosts_turn   401 200 200 200 200 200 404
POST   /games                                     nothing      401 201 201 201 201 201  -
POST   /games/join                                lobby        401 200 200 200 200 200 404
POST   /games/join                                hosts_turn   401 409 409 409 200 200 404
GET    /games/{id}                                hosts_turn   401 404 404 200 200 200 404
PATCH  /games/{id}                                hosts_turn   401 404 404 403 403 200 404
PATCH  /games/{id}                                supervised   401 404 404 403 403 200 404
POST   /games/{id}/sit                            lobby        401 404 404 403 200 200 404
POST   /games/{id}/sit                            open_table   401 200 403 200 200 200 404
POST   /games/{id}/invitations                    inviting     401 404 404 403 201 201 404
GET    /games/{id}/spectators                     lobby        401 404 404 200 200 200 404
DELETE /games/{id}/spectators/{watcher}           lobby        401 404 404 403 403 200 404
DELETE /games/{id}/players/by-id/{player}         lobby        401 404 404 403 204 200 404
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
GET    /games/{id}/review?seat=0                  game_over    401 404 404 202 202 202 404
GET    /games/{id}/review?seat=0                  hosts_turn   401 404 404 409 409 409 404
GET    /games/{id}/rounds/1/review                game_over    401 404 404 403 200 200 404
GET    /games/{id}/rounds/1/review                hosts_turn   401 404 404 403 409 409 404
GET    /games/{id}/events                         hosts_turn   401 404 404 200 200 200 404
GET    /games/{id}/stream                         hosts_turn   401 404 404 200 200 200 404

GET    /games/{id}                                organised    401 404 404 200 200 200 404
POST   /games/{id}/sit                            organised    401 404 404 403 200 200 404
POST   /games/{id}/bots                           organised    401 404 404 403 403 201 404
POST   /games/{id}/codes                          organised    401 404 404 403 403 200 404
POST   /games/{id}/start                          organised    401 404 404 403 403 200 404
DELETE /games/{id}/players/0                      organised    401 404 404 403 204 200 404
POST   /games/{id}/turn                           supervised   401 404 404 403 200 403 404
GET    /games/{id}/hint                           supervised   401 404 404 403 200 403 404
POST   /games/{id}/resign                         supervised   401 404 404 403 200 403 404

GET    /matches                                   scorecard    401 200 200 200 200 200  -
GET    /matches/{id}                              scorecard    401 404 404 200 200 200 200
GET    /matches/{id}                              game_over    401 404 404 200 200 200 200
GET    /matches/{id}/settlement                   scorecard    401 404 404 200 200 200 200
GET    /matches/{id}/settlement                   group_over   401 404 404 200 200 200 200
DELETE /matches/{id}                              imported     401 404 404 404 404 204 403
DELETE /matches/{id}                              game_over    401 404 404 204 204 204 403
DELETE /matches/{id}                              hosts_turn   401 404 404 403 403 403 403
GET    /matches/export.csv?id={id}                scorecard    401 200 200 200 200 200 200
GET    /matches/export.json?id={id}               scorecard    401 200 200 200 200 200 200
POST   /matches/import                            nothing      401 200 200 200 200 200  -
POST   /matches/import-sheet?layout=results       nothing      401 200 200 200 200 200  -
GET    /matches/imports                           imported_sheet 401 200 200 200 200 200 -
DELETE /matches/imports/{id}                      imported_sheet 401 404 404 404 404 204 404
GET    /matches/{id}/public-link                  public_link  401 404 404 200 200 200 200
POST   /matches/{id}/public-link                  scorecard    401 404 404 403 201 201 201
POST   /matches/{id}/public-link                  claimed      401 404 404 403 201 201 201
POST   /matches/{id}/public-link                  hosts_turn   401 404 404 403 201 201 201
POST   /matches/{id}/public-link                  group_card   401 404 404 403 201 201 201
DELETE /matches/{id}/public-link                  public_link  401 404 404 403 204 204 204
GET    /groups/{id}/public-link                   group        401 404 404 200 200 200 404
POST   /groups/{id}/public-link                   group        401 404 404 403 201 201 404
DELETE /groups/{id}/public-link                   group        401 404 404 403 204 204 404
GET    /public/{code}                             public_link  200 200 200 200 200 200 404
GET    /stats/players                             game_over    401 200 200 200 200 200  -
GET    /stats/head-to-head?a=owner&b=player       game_over    401 400 400 200 200 200  -
GET    /stats/rivals?a=owner                      game_over    401 400 400 200 200 200  -
GET    /stats/ratings                             game_over    401 200 200 200 200 200  -
GET    /stats/people                              game_over    401 200 200 200 200 200  -
GET    /stats/merges                              own_merge    401 200 200 200 200 200  -
DELETE /stats/merges/{id}                         own_merge    401 404 404 404 404 204 404

GET    /groups                                    group        401 200 200 200 200 200  -
POST   /groups                                    nothing      401 201 201 201 201 201  -
POST   /groups/join                               group        401 200 200 200 200 200 404
GET    /groups/{id}                               group        401 404 404 200 200 200 404
PATCH  /groups/{id}                               group        401 404 404 403 403 200 404
DELETE /groups/{id}                               group        401 404 404 403 403 204 404
POST   /groups/{id}/codes                         group        401 404 404 403 403 200 404
PATCH  /groups/{id}/members/{watcher}             group        401 404 404 403 403 200 404
PATCH  /groups/{id}/members/{owner}               group        401 404 404 403 403 409 404
DELETE /groups/{id}/members/{watcher}             group        401 404 404 204 403 200 404
DELETE /groups/{id}/members/{owner}               group        401 404 404 403 403 409 404
POST   /groups/{id}/people                        group        401 404 404 403 201 201 404
PATCH  /groups/{id}/people/{person}               group        401 404 404 403 200 200 404
DELETE /groups/{id}/people/{person}               group        401 404 404 403 204 204 404
POST   /groups/{id}/people/{claimed}/claim        group        401 404 404 200 200 200 404
DELETE /groups/{id}/people/{claimed}/claim        group        401 404 404 403 200 200 404
POST   /groups/{id}/seasons                       group        401 404 404 403 201 201 404
PATCH  /groups/{id}/seasons/{season}              group        401 404 404 403 200 200 404
DELETE /groups/{id}/seasons/{season}              group        401 404 404 403 204 204 404
GET    /groups/{id}/settlement                    group        401 404 404 200 200 200 404
GET    /groups/{id}/payments                      group        401 404 404 200 200 200 404
POST   /groups/{id}/payments                      group        401 404 404 403 201 201 404
DELETE /groups/{id}/payments/{payment}            group        401 404 404 403 204 204 404
POST   /groups/{id}/matches                       group        401 404 404 403 404 200 404
DELETE /groups/{id}/matches/{match}               group        401 404 404 403 204 204 404
GET    /groups/{id}/changes                       group        401 404 404 200 200 200 404
GET    /groups/{id}/champions                     group        401 404 404 200 200 200 404
GET    /groups/{id}/records                       group        401 404 404 200 200 200 404
GET    /matches?group={id}                        group        401 404 404 200 200 200 404
GET    /matches?season={season}                   group        401 404 404 200 200 200  -
GET    /matches/export.csv?group={id}             group        401 404 404 200 200 200 404
GET    /matches/export.json?group={id}            group        401 404 404 200 200 200 404
POST   /matches/import?group={id}                 group        401 404 404 403 200 200 404
GET    /stats/players?group={id}                  group        401 404 404 200 200 200 404
GET    /stats/head-to-head?group={id}&a=owner&b=player group        401 404 404 200 200 200 404
GET    /stats/rivals?group={id}&a=owner           group        401 404 404 200 200 200 404
GET    /stats/ratings?group={id}                  group        401 404 404 200 200 200 404
GET    /stats/people?group={id}                   group        401 404 404 200 200 200 404
GET    /stats/merges?group={id}                   group        401 404 404 200 200 200 404
POST   /stats/merges                              group        401 404 404 403 201 201  -
DELETE /stats/merges/{id}                         merged       401 404 404 403 204 204 404
POST   /scorecards                                group        401 404 404 403 201 201  -
POST   /games                                     group        401 404 404 403 201 201  -
DELETE /me                                        group_game   401 204 204 204 204 204  -

GET    /scorecards/{id}                           group_card   401 404 404 200 200 200 404
PATCH  /scorecards/{id}                           group_card   401 404 404 403 200 200 404
DELETE /scorecards/{id}                           group_card   401 404 404 403 403 204 404
POST   /scorecards/{id}/rounds                    group_card   401 404 404 403 201 201 404
PUT    /scorecards/{id}/rounds/by-id/{round}      group_card   401 404 404 403 200 200 404
DELETE /scorecards/{id}/rounds/by-id/{round}      group_card   401 404 404 403 200 200 404
POST   /scorecards/{id}/players                   group_card   401 404 404 403 201 201 404
PATCH  /scorecards/{id}/players/0                 group_card   401 404 404 403 200 200 404
DELETE /scorecards/{id}/players/2                 group_card   401 404 404 403 200 200 404
POST   /scorecards/{id}/players/0/claim           group_card   401 404 404 200 200 200 404
POST   /scorecards/{id}/rematch                   group_card   401 404 404 403 201 201 404
POST   /scorecards/{id}/codes                     group_card   401 404 404 403 403 200 404
DELETE /scorecards/{id}/members/{watcher}         group_card   401 404 404 404 403 404 404
POST   /scorecards/{id}/changes/{change}/put-back group_renamed 401 404 404 403 200 200 404
GET    /scorecards/{id}/events                    group_card   401 404 404 200 200 200 404
GET    /scorecards/{id}/stream                    group_card   401 404 404 200 200 200 404
GET    /matches/{id}                              group_card   401 404 404 200 200 200 200
POST   /games/{id}/sit                            group_lobby  401 404 404 403 200 200 404
POST   /games/{id}/start                          group_lobby  401 404 404 403 403 200 404
POST   /games/{id}/leave                          group_lobby  401 404 404 204 204 204 404
GET    /games/{id}                                group_game   401 404 404 200 200 200 404
POST   /games/{id}/sit                            group_game   401 404 404 403 403 200 404
POST   /games/{id}/turn                           group_game   401 404 404 403 403 200 404
GET    /games/{id}/hint                           group_game   401 404 404 403 403 200 404
GET    /games/{id}/events                         group_game   401 404 404 200 200 200 404
GET    /games/{id}/stream                         group_game   401 404 404 200 200 200 404
GET    /games/{id}/replay                         group_game   401 404 404 409 409 409 404
GET    /games/{id}/replay                         group_over   401 404 404 200 200 200 404
POST   /games/{id}/rematch                        group_over   401 404 404 403 403 201 404
DELETE /matches/{id}                              group_over   401 404 404 204 204 204 403
"""
ROWS = sorted((line.split() for line in TABLE.splitlines() if line), key=lambda row: row[2])
OUTSIDERS = ("stranger", "removed")
# Each row is also tried by its owner, with a token that has one of these.
SCOPES = ("read", "play", "score")
IGNORE_TOKENS = (
    *("/health", "/schema", "/rules", "/problems", "/score", "/analyse", "/public"),
    *("/auth/guest", "/auth/link", "/push/key"),
)


def route_of(path):
    return resolve("/api/v1" + re.sub(r"{\w+}", str(uuid4()), path.partition("?")[0])).route


def as_in_schema(route):
    return "/" + re.sub(r"<\w+:(\w+)>", r"{\1}", route)


def scopes_that_open(method, path):
    """By the rule that the docs give, and not from the server's own table."""
    path = path.partition("?")[0]
    reading = {"read"} if method == "GET" else set()
    if (method, path) == ("GET", "/me") or path in ("/auth/logout", "/share-links"):
        return set(SCOPES)
    if path.startswith("/me/webhooks"):
        return set(SCOPES)
    if path == "/me/push-subscriptions":
        return {"read", "play"}
    if path.startswith(("/games", "/me/stream", "/me/invitations")):
        return reading | {"play"}
    if path.startswith("/scorecards"):
        return reading | {"score"}
    if path.startswith(("/matches", "/stats", "/groups", "/me/accuracy")):
        return reading
    return set(SCOPES) if path.startswith(IGNORE_TOKENS) else set()


@pytest.mark.parametrize(
    ("row", "setting"),
    [pytest.param(row, row[2], id=" ".join(row[:3])) for row in ROWS],
    indirect=["setting"],
    scope="module",
)
def test_a_route_answers_each_caller_as_the_table_says(db, row, setting):
    method, path, _setting, *statuses = row
    scene, own_values = setting
    expected = {who: int(s) for who, s in zip(CALLERS, statuses, strict=True) if s != "-"}
    closed = set(SCOPES) - scopes_that_open(method, path)
    # A token with scopes finds only the webhooks that it made.
    if_open = 404 if path.startswith("/me/webhooks/") else expected["owner"]
    expected |= {scope: 403 if scope in closed else if_open for scope in SCOPES}

    answers = {}
    for who in expected:
        with transaction.atomic():
            if who == "other kind":
                caller, values = scene.owner, scene.of_the_other_kind(own_values)
            elif who in SCOPES:
                caller, values = scene.owner_with_scope(who), own_values
            else:
                caller, values = getattr(scene, who), own_values
            events = Event.objects.count()
            body = example_body(method, as_in_schema(route_of(path)), values)
            answers[who] = caller.send(method, path.format(**values), body)
            assert answers[who].is_success or Event.objects.count() == events
            transaction.set_rollback(True)

    assert {who: answer.status_code for who, answer in answers.items()} == expected
    assert all(answers[scope].json()["code"] == "insufficient_scope" for scope in closed)
    if method == "GET" and own_values and not path.startswith("/public/"):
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
