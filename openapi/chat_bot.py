"""A chat bot that keeps score and announces turns. It stores nothing: a room is an `external_id`.

Run it as `python chat_bot.py SERVER PORT`, with YANIV_TOKEN and YANIV_WEBHOOK_SECRET set.
It takes a room's messages at /chat, as {"room", "text"}, and Yaniv's webhooks at /yaniv.
"""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from standardwebhooks import Webhook, WebhookVerificationError

HELP = "Say: score Ana Ben | yaniv Ana 4 12 | play"


def api(path: str, body: object = None) -> Any:
    headers = {"Authorization": f"Bearer {os.environ['YANIV_TOKEN']}"}
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(f"{sys.argv[1]}/api/v1{path}", data, headers), timeout=30) as answer:
        return json.load(answer)


def say(room: str, text: str) -> None:
    """Put your chat service's call here."""
    print(f"[{room}] {text}", flush=True)


def on_message(room: str, text: str) -> None:
    match text.split():
        case ["score", *names]:
            api("/scorecards", {"external_id": room, "players": [{"name": n} for n in names]})
        case ["yaniv", caller, *hands]:
            query = urlencode({"external_id": room, "kind": "scorecard", "page_size": 1})
            cards = api(f"/matches?{query}")["results"]
            seats = {each["name"]: each["seat"] for card in cards for each in card["players"]}
            if caller in seats:
                played = {"caller": seats[caller], "hand_totals": hands}
                api(f"/scorecards/{cards[0]['id']}/rounds", played)
            else:
                say(room, HELP)
        case ["play"]:
            table = {"external_id": room, "seated": False, "seats": 2, "bots": ["normal"]}
            say(room, f"Join with {api('/games', table)['codes']['player']}")
        case _:
            say(room, HELP)


def on_notice(type: str, data: dict[str, Any]) -> None:
    if not (room := data["external_id"]):
        return
    players = data["players"]
    if type == "turn_started":
        say(room, f"{players[data['seat']]['name']} to play")
    elif type == "round_scored":
        say(room, ", ".join(f"{each['name']} {each['total']}" for each in players))
    elif type == "match_finished":
        say(room, "Won by " + " and ".join(players[seat]["name"] for seat in data["winners"]))


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        body, status = self.rfile.read(int(self.headers["Content-Length"])), 204
        try:
            if self.path == "/chat":
                on_message(**(message := json.loads(body)))
            else:
                notice = Webhook(os.environ["YANIV_WEBHOOK_SECRET"]).verify(body, {**self.headers})
                on_notice(notice["type"], notice["data"])
        except HTTPError as refusal:
            say(message["room"], json.load(refusal)["detail"])
        except WebhookVerificationError:
            status = 401
        self.send_response(status)
        self.end_headers()


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[2])), Handler).serve_forever()
