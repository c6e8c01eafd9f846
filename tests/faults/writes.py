"""Every write, by operation id. Each arranges its case, and returns who sends what."""

import uuid

from tests.notifications.push_service import Browser
from tests.support.play import make_move, new_game, new_scorecard, simple_move

ROUNDS = [(0, [4, 12, 25]), (1, [9, 3, 18])]
ROUND = {"caller": 2, "hand_totals": [7, 8, 5]}
SHEET_IMPORT = ("/matches/import-sheet?layout=results", b"Ana,Ben\n42,104\n110,63\n")
PAYMENT = {"from": "Ben", "to": "Ana", "currency": "ILS", "amount": 500}
WEBHOOK = {"url": "https://hooks.test/yaniv", "events": ["your_turn", "round_scored"]}
PASSWORD = "three low cards"


def shared_scorecard(ana, ben):
    path, view = new_scorecard(ana, rounds=ROUNDS)
    ben.post("/scorecards/join", {"code": view["codes"]["scorer"]})
    return path, ben.post(f"{path}/players/1/claim")


def on_scorecard(method, route, body=None, first=None, versioned=False):
    def arrange(ana, ben):
        path, view = shared_scorecard(ana, ben)
        view = ana.post(path + first[0], first[1]) if first else view
        sent, address = body, path + route.format(ben=ben.id, round=view["rounds"][0]["id"])
        if versioned and body:
            sent = body | {"version": view["version"]}
        elif versioned:
            address += f"?version={view['version']}"
        return ana, method, address, sent

    return arrange


def on_game(method, route, body=None, first=None, start=True):
    def arrange(ana, ben):
        path, _view = new_game(ana, ben, start=start)
        if first:
            ben.post(path + first)
        return ana, method, path + route, body

    return arrange


def move(wanted):
    def arrange(*players):
        if wanted == "yaniv":  # So that what is owed is part of the write.
            players[0].post("/me/webhooks", WEBHOOK)
        path, view = new_game(*players, rules={"yaniv_max": 15})
        while True:
            player = players[view["turn_seat"]]
            view = player.get(path)
            route, body = simple_move(view["legal"])
            if route == wanted:
                return player, "POST", f"{path}/{route}", body
            view = make_move(player, path, view)

    return arrange


def end_autoplay(*players):
    path, view = new_game(*players)
    waiting = 1 - view["turn_seat"]
    players[waiting].post(f"{path}/players/{waiting}/autoplay")
    return players[waiting], "DELETE", f"{path}/players/{waiting}/autoplay", None


def start_autoplay(*players):
    path, view = new_game(*players)
    waiting = 1 - view["turn_seat"]
    return players[waiting], "POST", f"{path}/players/{waiting}/autoplay", None


def put_back_change(ana, ben):
    path, view = shared_scorecard(ana, ben)
    ben.delete(f"{path}/rounds/1", version=view["version"])
    change = ana.get(f"{path}/changes")["results"][0]["id"]
    return ana, "POST", f"{path}/changes/{change}/put-back", None


def join_scorecard(ana, ben):
    return ben, "POST", "/scorecards/join", {"code": new_scorecard(ana)[1]["codes"]["viewer"]}


def join_game(ana, ben):
    return ben, "POST", "/games/join", {"code": new_game(ana, start=False)[1]["codes"]["player"]}


def watch_game(ana, ben):
    view = new_game(ana, start=False)[1]
    return ben, "POST", "/games/watch", {"code": view["codes"]["player"]}


def remove_game_player(ana, ben):
    path, view = new_game(ana, ben, start=False)
    return ana, "DELETE", f"{path}/players/by-id/{view['players'][1]['id']}", None


def remove_spectator(ana, ben):
    return (
        ana,
        "DELETE",
        f"/games/{ben.post(*watch_game(ana, ben)[2:])['id']}/spectators/{ben.id}",
        None,
    )


def invite(ana, ben):
    path, _view = new_game(ana, start=False)
    return ana, "POST", f"{path}/invitations", {"person": shared_group(ana, ben)["person"]}


def on_invitation(answer, body=None):
    def arrange(ana, ben):
        sent = ana.post(*invite(ana, ben)[2:])
        return ben, "POST", f"/me/invitations/{sent['id']}/{answer}", body

    return arrange


def stop_invitations(ana, ben):
    ana.post(*invite(ana, ben)[2:])
    return ben, "PATCH", "/me/invitation-settings", {"accept_from": "nobody"}


def unblock_sender(ana, ben):
    ben.post(*on_invitation("decline", {"block": True})(ana, ben)[2:])
    return ben, "DELETE", f"/me/invitation-settings/blocked/{ana.id}", None


def credentials():
    return {"username": uuid.uuid4().hex, "password": PASSWORD}


def log_in(ana, ben):
    shared_scorecard(ana, ben)
    new_game(ana, ben)
    new_scorecard(ana)
    ben.post("/auth/register", account := credentials())
    return ana, "POST", "/auth/login", account


def recover_account(ana, ben):
    new_scorecard(ana)
    code = ben.post("/auth/register", account := credentials())["recovery_code"]
    return ana, "POST", "/auth/recover", account | {"code": code}


def create_recovery_code(ana, ben):
    ana.post("/auth/register", credentials())
    return ana, "POST", "/me/recovery-code", {"password": PASSWORD}


def change_password(ana, ben):
    ana.post("/auth/register", credentials())
    return ana, "POST", "/me/password", {"current_password": PASSWORD, "new_password": "ace is low"}


def delete_me(ana, ben):
    shared_scorecard(ana, ben)
    new_game(ana, ben)
    new_scorecard(ana, rounds=ROUNDS)
    return ana, "DELETE", "/me", None


def revoke_token(ana, ben):
    return ana, "DELETE", f"/me/tokens/{ana.post('/me/tokens', {'name': 'bot'})['id']}", None


def import_matches(ana, ben):
    new_scorecard(ben, rounds=ROUNDS)
    new_scorecard(ben, rounds=ROUNDS[:1])
    return ana, "POST", "/matches/import", ben.get("/matches/export.json")


def delete_imported_game(ana, ben):
    path, _view = new_game(ben, ben.guest("Cy"))
    ben.post(f"{path}/resign")
    ana.post("/matches/import", ben.get("/matches/export.json"))
    return ana, "DELETE", f"/matches/{ana.get('/matches')['results'][0]['id']}", None


def undo_import(ana, ben):
    return ana, "DELETE", f"/matches/imports/{ana.post(*SHEET_IMPORT)['id']}", None


def shared_group(ana, ben):
    """Ben has scored its one match. Returns the ids that a path may need."""
    view = ana.post("/groups", {"name": "Fridays", "people": [{"name": "Di"}]})
    path, person = f"/groups/{view['id']}", view["people"][0]["id"]
    ben.post("/groups/join", {"code": view["codes"]["member"]})
    ben.post(f"{path}/people/{person}/claim")
    season = ana.post(f"{path}/seasons", {"name": "All", "since": "2000-01-01"})["id"]
    match = new_scorecard(ben, rounds=ROUNDS, group=view["id"])[1]["id"]
    ids = {"person": person, "season": season, "match": match}
    ids["payment"] = ana.post(f"{path}/payments", PAYMENT)["id"]
    return {"group": view["id"], "ben": ben.id, **ids}


def on_group(method, route, body=None):
    return lambda ana, ben: (
        ana,
        method,
        ("/groups/{group}" + route).format(**shared_group(ana, ben)),
        body,
    )


def create_group(ana, ben):
    match = new_scorecard(ana, rounds=ROUNDS)[1]["id"]
    return ana, "POST", "/groups", {"name": "Fridays", "match": match}


def join_group(ana, ben):
    code = ana.post("/groups", {"name": "Fridays"})["codes"]["member"]
    return ben, "POST", "/groups/join", {"code": code}


def bring_in_matches(ana, ben):
    group, (_path, view) = shared_group(ana, ben)["group"], new_scorecard(ana, ("Ana", "Eli"))
    return ana, "POST", f"/groups/{group}/matches", {"ids": [view["id"]]}


def merge_players(ana, ben):
    body = {"group": shared_group(ana, ben)["group"], "keys": ["Ana", "Di"]}
    return ana, "POST", "/stats/merges", body


def split_players(ana, ben):
    merge = ana.post(*merge_players(ana, ben)[2:])
    return ana, "DELETE", f"/stats/merges/{merge['id']}", None


def sit(ana, ben):
    ids = shared_group(ana, ben)
    path, _view = new_game(ana, start=False, group=ids["group"], players=[{"name": "Di"}])
    return ben, "POST", f"{path}/sit", None


def on_public_link(method, subject):
    def arrange(ana, ben):
        path = f"{subject}/public-link".format(**shared_group(ana, ben))
        if method == "DELETE":
            ana.post(path)
        return ana, method, path, None

    return arrange


def on_webhook(method, route=""):
    return lambda ana, ben: (
        ana,
        method,
        f"/me/webhooks/{ana.post('/me/webhooks', WEBHOOK)['id']}{route}",
        None,
    )


def create_webhook(ana, ben):
    new_game(ana, ben)
    return ana, "POST", "/me/webhooks", WEBHOOK


def subscribe_to_push(ana, ben):
    ben.post("/me/push-subscriptions", browser := Browser("https://push.test").subscription)
    return ana, "POST", "/me/push-subscriptions", browser


def unsubscribe_from_push(ana, ben):
    ana.post(*subscribe_to_push(ana, ben)[2:])
    return ana, "DELETE", "/me/push-subscriptions", None


def plain(method, path, body=None):
    return lambda ana, ben: (ana, method, path, body)


WRITES = {
    "create_guest": plain("POST", "/auth/guest", {"name": "Cy"}),
    "register": lambda ana, ben: (ana, "POST", "/auth/register", credentials()),
    "log_in": log_in,
    "redeem_device_link": lambda ana, ben: (
        ben,
        "POST",
        "/auth/link",
        {"code": ana.post("/me/link")["code"]},
    ),
    "log_out": plain("POST", "/auth/logout"),
    "update_me": plain("PATCH", "/me", {"name": "Anna"}),
    "delete_me": delete_me,
    "change_password": change_password,
    "recover_account": recover_account,
    "create_recovery_code": create_recovery_code,
    "create_device_link": plain("POST", "/me/link"),
    "create_token": plain("POST", "/me/tokens", {"name": "bot"}),
    "revoke_token": revoke_token,
    "create_webhook": create_webhook,
    "delete_webhook": on_webhook("DELETE"),
    "test_webhook": on_webhook("POST", "/test"),
    "subscribe_to_push": subscribe_to_push,
    "unsubscribe_from_push": unsubscribe_from_push,
    "create_scorecard": plain(
        "POST", "/scorecards", {"players": [{"name": name} for name in "ABC"], "rounds": [ROUND]}
    ),
    "join_scorecard": join_scorecard,
    "update_scorecard": on_scorecard("PATCH", "", {"title": "Goa", "rules": {"limit": 40}}),
    "delete_scorecard": on_scorecard("DELETE", ""),
    "add_round": on_scorecard("POST", "/rounds", ROUND),
    "correct_round": on_scorecard("PUT", "/rounds/1", ROUND, versioned=True),
    "delete_round": on_scorecard("DELETE", "/rounds/1", versioned=True),
    "correct_round_by_id": on_scorecard("PUT", "/rounds/by-id/{round}", ROUND),
    "delete_round_by_id": on_scorecard("DELETE", "/rounds/by-id/{round}"),
    "put_back_change": put_back_change,
    "add_player": on_scorecard("POST", "/players", {"name": "Di"}),
    "update_player": on_scorecard("PATCH", "/players/2", {"name": "Di", "left": True}),
    "remove_player": on_scorecard("DELETE", "/players/3", first=("/players", {"name": "Di"})),
    "claim_seat": on_scorecard("POST", "/players/0/claim"),
    "release_seat": on_scorecard("DELETE", "/players/0/claim", first=("/players/0/claim", None)),
    "rematch_scorecard": on_scorecard("POST", "/rematch"),
    "replace_scorecard_codes": on_scorecard("POST", "/codes"),
    "remove_member": on_scorecard("DELETE", "/members/{ben}"),
    "create_game": plain("POST", "/games", {"bots": ["weak"]}),
    "join_game": join_game,
    "add_bot": on_game("POST", "/bots", start=False),
    "free_seat": on_game("DELETE", "/players/1", start=False),
    "leave_game": on_game("POST", "/leave", start=False),
    "replace_game_codes": on_game("POST", "/codes"),
    "update_game": on_game("PATCH", "", {"patience_seconds": 86_400}),
    "start_game": on_game("POST", "/start", start=False),
    "play_turn": move("turn"),
    "call_yaniv": move("yaniv"),
    "resign_game": on_game("POST", "/resign"),
    "rematch_game": on_game("POST", "/rematch", first="/resign"),
    "start_autoplay": start_autoplay,
    "end_autoplay": end_autoplay,
    "sit": sit,
    "watch_game": watch_game,
    "quick_game": plain("POST", "/games/quick"),
    "remove_game_player": remove_game_player,
    "remove_spectator": remove_spectator,
    "invite": invite,
    "accept_invitation": on_invitation("accept"),
    "decline_invitation": on_invitation("decline", {"block": True}),
    "update_invitation_settings": stop_invitations,
    "unblock_sender": unblock_sender,
    "create_group": create_group,
    "join_group": join_group,
    "update_group": on_group("PATCH", "", {"name": "Sundays"}),
    "delete_group": on_group("DELETE", ""),
    "replace_group_codes": on_group("POST", "/codes"),
    "update_group_member": on_group("PATCH", "/members/{ben}", {"role": "owner"}),
    "remove_group_member": on_group("DELETE", "/members/{ben}"),
    "add_person": on_group("POST", "/people", {"name": "Eli"}),
    "update_person": on_group("PATCH", "/people/{person}", {"name": "Dinah"}),
    "remove_person": on_group("DELETE", "/people/{person}"),
    "claim_person": on_group("POST", "/people/{person}/claim"),
    "release_person": on_group("DELETE", "/people/{person}/claim"),
    "add_payment": on_group("POST", "/payments", PAYMENT),
    "delete_payment": on_group("DELETE", "/payments/{payment}"),
    "add_season": on_group("POST", "/seasons", {"name": "Next", "since": "2030-01-01"}),
    "update_season": on_group("PATCH", "/seasons/{season}", {"until": "2029-12-31"}),
    "delete_season": on_group("DELETE", "/seasons/{season}"),
    "bring_in_matches": bring_in_matches,
    "take_out_match": on_group("DELETE", "/matches/{match}"),
    "merge_players": merge_players,
    "split_players": split_players,
    "import_matches": import_matches,
    "import_sheet": plain("POST", *SHEET_IMPORT),
    "undo_import": undo_import,
    "create_match_link": on_public_link("POST", "/matches/{match}"),
    "revoke_match_link": on_public_link("DELETE", "/matches/{match}"),
    "create_group_link": on_public_link("POST", "/groups/{group}"),
    "revoke_group_link": on_public_link("DELETE", "/groups/{group}"),
    "delete_imported_game": delete_imported_game,
}
