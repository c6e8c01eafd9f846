"""The play that a release's data is made of."""

from pathlib import Path

from tests.support.client import Client
from tests.support.play import make_move, new_game, new_scorecard
from tests.support.server import eventually

RELEASES = Path(__file__).parent / "releases"
ACCOUNT = {"username": "ana", "password": "three low cards"}


def corrected_scorecard(ana, ben):
    """With house rules, an Assaf, a reduction, a late joiner and a claimed seat."""
    rules = {"preset": "israeli", "reductions": [{"at": 34, "to": 10}]}
    rounds = [(0, [4, 20, 9]), (0, [4, 3, 21])]
    path, view = new_scorecard(ana, ("Ana", "ベン", "דנה"), rounds, rules=rules, title="Test 🃏")
    ana.post(f"{path}/players/0/claim")
    ben.post("/scorecards/join", {"code": view["codes"]["scorer"]})
    ben.post(f"{path}/players", {"name": "O'Di"})
    view = ben.post(f"{path}/rounds", {"caller": 3, "hand_totals": [8, 15, 30, 7]})
    ana.put(f"{path}/rounds/1", {"caller": 0, "hand_totals": [4, 2, 9], "version": view["version"]})
    return path


def finished_scorecard(ana):
    return new_scorecard(ana, ("Ana", "Cy"), [(1, [40, 2])] * 3)[0]


def play_until(is_enough, path, *people):
    """`people` are in seat order, and bots have the seats after theirs."""

    def view_once_bots_have_moved():
        view = people[0].get(path)
        return view if view["status"] == "finished" or view["turn_seat"] < len(people) else None

    while not is_enough(view := eventually(view_once_bots_have_moved)):
        make_move(people[view["turn_seat"]], path)


def game_in_mid_round(ana, ben):
    path, _view = new_game(ana, ben, start=False)
    ana.post(f"{path}/bots", {"level": "normal"})
    ana.post(f"{path}/start")
    play_until(lambda view: view["round_number"] > 1 and view["round_turns"][2:], path, ana, ben)
    return path


def group_with_a_past(api):
    """Its owner, with a token that can only read, and the addresses that show what it holds."""
    cy = api.guest("Cy")
    people = [{"name": name} for name in ("Cy", "Dana", "Dani")]
    view = cy.post("/groups", {"name": "Tuesdays", "people": people})
    path, scope = f"/groups/{view['id']}", f"?group={view['id']}"
    cy.post(f"{path}/people/{view['people'][0]['id']}/claim")
    cy.post(f"{path}/seasons", {"name": "2024", "since": "2024-01-01", "until": "2024-12-31"})
    sheet = b"Date,Cy,Dana\n2024-03-01,0,12\n2024-03-01,7,0\n"
    cy.post(f"/matches/import-sheet{scope}&layout=points", sheet)
    new_scorecard(cy, ("Cy", "Dani"), [(1, [40, 2])] * 3, group=view["id"])
    cy.post("/stats/merges", {"group": view["id"], "keys": ["Dana", "Dani"]})
    sheets = [f"/matches/{match['id']}" for match in cy.get("/matches")["results"]]
    public = f"/public/{cy.post(f'{sheets[0]}/public-link')['code']}"
    token = cy.post("/me/tokens", {"name": "Widget", "scopes": ["read"]})["token"]
    return Client(api.http, token), [path, f"/stats/players{scope}", public, *sheets]


def club_with_stakes(api):
    """Its owner, the addresses that show what it holds, and a game whose review is stored."""
    eve, stake = api.guest("Eve"), {"per": "point", "amount": 50, "currency": "ILS"}
    group = eve.post("/groups", {"name": "Sundays", "stake": stake})["id"]
    fields = {
        "group": group,
        "external_id": "room 7",
        "rules": {"preset": "dhumbal", "tie": "safe"},
    }
    card, view = new_scorecard(eve, ("Eve", "Flo"), [(0, [4, 24])], stopped=True, **fields)
    eve.put(f"{card}/rounds/1", {"caller": 0, "hand_totals": [4, 4], "version": view["version"]})
    payment = {"from": "Flo", "to": "Eve", "currency": "ILS", "amount": 150}
    eve.post(f"/groups/{group}/payments", payment, expect=201)
    # Nobody can invite a guest outside a group, so it is never called.
    eve.post("/me/webhooks", {"url": "http://127.0.0.1:9/", "events": ["invited"]}, expect=201)
    game, _view = new_game(eve, bots=["weak"], rules={"max_rounds": 1})
    play_until(lambda view: view["status"] == "finished", game, eve)
    eventually(lambda: "habits" in eve.get(f"{game}/review"))
    of_the_group = [f"/groups/{group}/{part}" for part in ("settlement", "payments", "changes")]
    own = ["/me/webhooks", "/push/key", "/matches?external_id=room+7", f"{game}/replay"]
    return eve, [card, f"{card}/changes", *of_the_group, *own], game


def play(api):
    """What a later release needs to get in, and every answer that it must still give."""
    registered = api.post("/auth/register", ACCOUNT | {"name": "Ana"})
    ana, ben = api.signed_in(registered), api.guest("Ben")
    scorecard, game = corrected_scorecard(ana, ben), game_in_mid_round(ana, ben)
    finished_scorecard(ana)
    sheets = [f"/matches/{match['id']}" for match in ana.get("/matches")["results"]]
    live = [scorecard, game, f"{scorecard}/events?after=0", f"{game}/events?after=0"]
    asked = {ana: ["/me", "/matches", "/stats/players", *sheets, *live], ben: ["/me", game]}
    cy, in_the_group = group_with_a_past(api)
    eve, in_the_club, reviewed = club_with_stakes(api)
    asked |= {cy: in_the_group, eve: in_the_club}
    return ana.send("GET", "/matches/export.json").content, {
        "account": ACCOUNT,
        "recovery_code": registered["recovery_code"],
        "reviewed": reviewed,
        "cookie_prefix": "__Host-",
        "scorecard": scorecard,
        "game": game,
        "users": [
            {"token": user.token, "saw": {path: user.get(path) for path in paths}}
            for user, paths in asked.items()
        ],
    }
