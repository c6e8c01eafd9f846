"""Play Yaniv in a terminal, or let this program play for you. It needs only Python 3.11."""

import argparse
import json
import sys
import time
import uuid
from collections.abc import Callable
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

Json = dict[str, Any]
# A route of the game, and the body to post to it.
Move = tuple[str, Json]
Chooser = Callable[["Api", Json], Move]

ATTEMPTS = 8
VALUES = {"A": 1, "J": 10, "Q": 10, "K": 10} | {str(number): number for number in range(2, 11)}
HELP = """Type the cards to discard, then "take CARD" unless you draw from the stock:
"KH KS", or "9C take 2D". You can also type yaniv, hint or quit."""


class Refused(Exception):
    """The server said no, and its problem document says why."""


class Api:
    def __init__(self, url: str, token: str | None) -> None:
        self.url = f"{url.rstrip('/')}/api/v1"
        self.token = token

    def call(self, path: str, body: Json | None = None) -> Json:
        """POST if there is a body. Every attempt has the same key, so a move is made only once."""
        headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = None if body is None else json.dumps(body).encode()
        for attempt in range(ATTEMPTS):
            try:
                with urlopen(Request(self.url + path, data, headers), timeout=45) as response:
                    return dict(json.load(response))
            except HTTPError as error:
                if error.code < 500:
                    raise Refused(json.load(error)["detail"]) from None
                cause: Exception = error
            except (OSError, HTTPException) as error:
                cause = error
            time.sleep(2**attempt / 4)
        sys.exit(f"No answer from {self.url}: {cause}")


def play(api: Api, view: Json, choose: Chooser) -> None:
    """Long poll for events to tell, and move when the view has legal moves."""
    path, told = f"/games/{view['id']}", 0
    while view["status"] != "finished" or told < view["version"]:
        page = api.call(f"{path}/events?after={told}&wait=30")
        view, told = api.call(path), page["version"]
        for event in page["events"]:
            tell(event, {player["seat"]: player["name"] for player in view["players"]})
        while view["legal"] and view["version"] == told:
            try:
                route, body = choose(api, view)
                view = api.call(f"{path}/{route}", body | {"version": told})
            except Refused as refusal:
                print(refusal)
                view = api.call(path)


def tell(event: Json, names: dict[int, str]) -> None:
    data = event["data"]
    match event["type"]:
        case "round_dealt":
            print(f"\nRound {data['round_number']}")
        case "turn_played":
            taken = "draws" if data["draw"] == "stock" else "takes"
            card = data.get("drawn") or data["draw"].replace("stock", "a card")
            print(f"{names[data['seat']]} discards {' '.join(data['discard'])}, {taken} {card}")
            if data["slapped"]:
                print(f"{names[data['seat']]} slaps down {data['slapped']}!")
            if data["played_by"] == "timeout":
                print("Time ran out, so that turn was played by the server.")
        case "player_left":
            print(f"{data['name']} has left.")
        case "yaniv_called":
            print(f"{names[data['seat']]} calls Yaniv!")
        case "round_scored":
            print("Assaf!" if data["assaf"] else "The round is over.")
            for result, hand in zip(data["results"], data["hands"], strict=True):
                shown = "out" if hand is None else " ".join(hand)
                print(f"  {result['total']:4}  {names[result['seat']]}: {shown}")
        case "match_finished":
            print("\nWon by", " and ".join(names[seat] for seat in data["winners"]))


def ask(api: Api, view: Json) -> Move:
    you, legal = view["you"], view["legal"]
    print("\nCards held:", ", ".join(f"{p['name']} {p['card_count']}" for p in view["players"]))
    print(f"Your hand: {' '.join(you['hand'])} (worth {you['hand_total']})")
    print("You may draw:", ", ".join(legal["draws"]), "or call Yaniv" if legal["yaniv"] else "")
    while True:
        try:
            words = input("> ").lower().replace(",", " ").split()
        except EOFError:
            words = ["quit"]
        match words:
            case []:
                print(HELP)
            case ["hint"]:
                hint = api.call(f"/games/{view['id']}/hint")
                print("\n".join(reason["text"] for reason in hint["reasons"]))
            case ["quit"]:
                api.call(f"/games/{view['id']}/resign", {})
                sys.exit()
            case ["yaniv"]:
                return "yaniv", {}
            case [*discard, "take", card]:
                return "turn", {"discard": discard, "draw": card}
            case discard:
                return "turn", {"discard": discard, "draw": "stock"}


def decide(api: Api, view: Json) -> Move:
    """Call when allowed, and otherwise shed the most points."""
    legal = view["legal"]
    if legal["yaniv"]:
        return "yaniv", {}
    return "turn", {"discard": max(legal["discards"], key=worth), "draw": "stock"}


def worth(cards: list[str]) -> int:
    return sum(VALUES[card[:-1]] for card in cards if card != "JK")


def sit_down(api: Api, options: argparse.Namespace) -> Json:
    api.token = api.token or api.call("/auth/guest", {"name": options.name})["token"]
    if options.join:
        print("Joining. The host starts the game.")
        return api.call("/games/join", {"code": options.join})
    table = {"bots": options.bots, "rules": {"limit": options.limit}, "bot_delay_ms": 0}
    return api.call(f"/games/{api.call('/games', table)['id']}/start", {})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog=HELP)
    parser.add_argument("--url", default="http://127.0.0.1:8000", help="the server")
    parser.add_argument("--name", default="Player", help="a new guest's name")
    parser.add_argument("--token", help="play as this user, not as a new guest")
    parser.add_argument("--bots", nargs="+", default=["normal"] * 3, help="weak, normal or strong")
    parser.add_argument("--limit", type=int, default=100, help="a total above it is out")
    parser.add_argument("--join", metavar="CODE", help="sit at someone else's table")
    parser.add_argument("--auto", action="store_true", help="play without asking")
    options = parser.parse_args()
    api = Api(options.url, options.token)
    try:
        view = sit_down(api, options)
        if not options.auto:
            print(HELP)
        play(api, view, decide if options.auto else ask)
    except Refused as refusal:
        sys.exit(str(refusal))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
