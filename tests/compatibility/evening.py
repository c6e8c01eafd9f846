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


def play(api):
    """What a later release needs to get in, and every answer that it must still give."""
    ana, ben = api.signed_in(api.post("/auth/register", ACCOUNT)), api.guest("Ben")
    scorecard, game = corrected_scorecard(ana, ben), game_in_mid_round(ana, ben)
    finished_scorecard(ana)
    sheets = [f"/matches/{match['id']}" for match in ana.get("/matches")["results"]]
    live = [scorecard, game, f"{scorecard}/events?after=0", f"{game}/events?after=0"]
    asked = {ana: ["/me", "/matches", "/stats/players", *sheets, *live], ben: ["/me", game]}
    cy, in_the_group = group_with_a_past(api)
    asked[cy] = in_the_group
    return ana.send("GET", "/matches/export.json").content, {
        "account": ACCOUNT,
        "scorecard": scorecard,
        "game": game,
        "users": [
            {"token": user.token, "saw": {path: user.get(path) for path in paths}}
            for user, paths in asked.items()
        ],
    }
