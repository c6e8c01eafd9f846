"""The table, played as a person would play it, and games arranged for it."""

import json
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from urllib.parse import urlsplit
from uuid import UUID

from playwright.sync_api import expect

from games.engine import parse_cards, state_from_json, state_to_json
from scoring.rules import Rules
from tests.support.deals import seat_0_starts
from tests.support.play import new_game, simple_move


@contextmanager
def _database(server):
    file = next(Path(server.env["YANIV_DATA_DIR"]).glob("*.sqlite3"))
    with closing(sqlite3.connect(file, timeout=60)) as connection, connection:
        yield connection


def arranged_game(server, *people, hands, discard="3D", stock="KD " * 9, **fields):
    """A new game among people, with its cards as written. Returns its path."""
    seat_0_starts()
    path, _ = new_game(*people, **fields)
    arrange(server, people[0], path, hands, discard, stock)
    return path


def arrange(server, user, path, hands, discard="3D", stock="KD KD"):
    """Swap the cards of the round in play, and give the turn to seat 0."""
    view, pile = user.get(path), parse_cards(discard)
    key, held = UUID(view["id"]).hex, tuple(tuple(sorted(parse_cards(hand))) for hand in hands)
    with _database(server) as database:
        [stored] = database.execute("SELECT state FROM games_game WHERE match_id = ?", [key])
        state = state_from_json(json.loads(stored[0]), Rules.from_json(view["rules"]))._replace(
            hands=held, discard=pile, first_discard=pile[0], stock=parse_cards(stock), turn_seat=0
        )
        database.execute(
            "UPDATE games_game SET state = ?, turn_seat = 0 WHERE match_id = ?",
            [json.dumps(state_to_json(state)), key],
        )


def keep_waiting(server, path, seconds):
    """Make it so that the table has waited just this long, however slowly its pages opened."""
    key, since = UUID(path.split("/")[-1]).hex, datetime.now(UTC) - timedelta(seconds=seconds)
    with _database(server) as database:
        [times] = database.execute(
            "SELECT waiting_since, due_at FROM games_game WHERE match_id = ?", [key]
        )
        began, due = (each and datetime.fromisoformat(each) for each in times)
        since = since.replace(tzinfo=None)
        database.execute(
            "UPDATE games_game SET waiting_since = ?, due_at = ? WHERE match_id = ?",
            [str(since), due and str(since + (due - began)), key],
        )


def path_of(page):
    return urlsplit(page.url).path


def turns_of(user, path):
    turns = user.get(path)["round_turns"]
    return [(turn["discard"], turn["draw"], turn["slapped"]) for turn in turns]


class Player:
    def __init__(self, page):
        self.page = page
        self.cue = page.locator(".game-cue")
        self.total = page.locator(".hand-total b")
        self.dialog = page.locator("dialog[open]").last
        self.showdown = page.locator(".game-showdown")
        self.ending = page.locator(".game-ending")
        self.on_turn = page.locator(".game-table.my-turn:not(:has(.cue-sending))")

    def open(self, path):
        with self.page.expect_response("**/games/*/stream"):
            self.page.goto(path)
        expect(self.page.locator(".game-stage > *")).to_be_visible()
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True).last

    def choose(self, option):
        self.button("Game menu").click()
        self.button(option).click()

    def rival(self, seat):
        return self.page.locator(f".rival[data-seat='{seat}']")

    def cards(self, within):
        faces = self.page.locator(f"{within} [data-card]")
        return faces.evaluate_all("cards => cards.map(card => card.dataset.card)")

    def expect_cards(self, within, codes):
        faces = self.page.locator(f"{within} [data-card]")
        expect(faces).to_have_count(len(codes.split()))
        for place, code in enumerate(codes.split()):
            expect(faces.nth(place)).to_have_attribute("data-card", code)

    def pick(self, *codes):
        for code in codes:
            held = self.page.locator(f".held-card[aria-pressed=false]:has([data-card='{code}'])")
            held.first.click()

    def draw(self, source="stock"):
        face = ".face-down" if source == "stock" else f"[data-card='{source}']"
        self.page.locator(f".pile-card.ready:has({face})").first.click()

    def call(self):
        self.page.locator(".call-yaniv").click()
        self.page.locator(".confirm-call").click()

    def move(self):
        """Call if the page allows it, or else shed the highest rank in the hand."""
        if self.page.locator(".call-yaniv").is_enabled():
            return self.call()
        hand = [card for card in self.cards(".game-hand") if card != "JK"]
        sets = [[other for other in hand if other[:-1] == card[:-1]] for card in hand]
        self.pick(*simple_move({"yaniv": False, "discards": sets})[1]["discard"])
        return self.draw()

    def play_to_the_end(self, before_moving):
        """Returns the heading of each round whose showdown was shown."""
        showdowns = set()
        while True:
            expect(self.on_turn.or_(self.showdown).or_(self.ending)).to_be_visible()
            if self.ending.is_visible():
                return showdowns
            if self.showdown.is_visible():
                showdowns.add(heading := self.page.title())
                self.showdown.get_by_role("button").click()
                expect(self.page).not_to_have_title(heading)
            elif self.on_turn.is_visible():
                before_moving()
                self.move()
