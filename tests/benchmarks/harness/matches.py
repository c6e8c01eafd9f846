"""Scorecards and games for four, played through the API."""

import json

NAMES = ("Ana", "Ben", "Cy", "Dee")


def nth_round(index):
    """The caller goes round the table, and every seventh call is an Assaf."""
    caller = index % len(NAMES)
    hands = [1 + (index + seat) % 3 for seat in range(len(NAMES))]
    hands[caller] = 1 if index % 7 == 6 else 0
    return {"caller": caller, "hand_totals": hands}


def record(rounds):
    """Nobody goes out of it: whoever comes near the limit drops back."""
    reductions = [{"at": total, "to": 0} for total in range(995, 1001)]
    return {
        "rules": {
            "limit": 1000,
            "assaf_penalty": 3,
            "reductions": reductions if rounds > 100 else [],
        },
        "players": [{"name": name} for name in NAMES],
        "rounds": [nth_round(index) for index in range(rounds)],
    }


def guests(caller):
    return [caller.guest(name) for name in NAMES]


class Scorecard:
    def __init__(self, owner, rounds=0):
        self.owner, self.rounds = owner, rounds
        self.path = f"/scorecards/{owner.post('/scorecards', record(rounds))['id']}"

    def add_round(self):
        body = nth_round(self.rounds) | {"number": self.rounds + 1}
        self.owner.write(f"{self.path}/rounds", body)
        self.rounds += 1


class Game:
    """It remembers each hand, so that a turn takes one request."""

    def __init__(self, players, **rules):
        self.players = players
        lobby = players[0].post("/games", {"rules": rules})
        self.path = f"/games/{lobby['id']}"
        for player in players[1:]:
            player.post("/games/join", {"code": lobby["codes"]["player"]})
        self.view = players[0].post(f"{self.path}/start")
        self.hands = {}

    def look_at_hands(self):
        for player in self.players:
            self.note(player.get(self.path))
        return self

    def note(self, view):
        self.view = view
        self.hands[view["you"]["seat"]] = view["you"]["hand"]

    def play_turn(self):
        seat = self.view["turn_seat"]
        move = {"discard": self.hands[seat][-1:], "draw": "stock", "version": self.view["version"]}
        self.note(json.loads(self.players[seat].write(f"{self.path}/turn", move)))
