"""Nothing that the API says to a viewer names a card hidden from them, or depends on one."""

import json
import random
import re
from contextlib import ExitStack
from itertools import islice
from uuid import UUID

import pytest

from games.engine import CARDS, card_codes
from games.following.news import take_snapshot
from games.models import Game
from tests.support.play import make_move, new_game, simple_move
from yaniv_api.core.live.feed import StoredEvent

pytestmark = pytest.mark.any_database

# No jokers and one deck, so that a code names one card. Big hands, so that the stock runs out.
RULES = {"jokers": 0, "hand_size": 7, "slapdown": True, "yaniv_max": 20, "limit": 40}
CARD = re.compile(r"\b(?:10|[2-9AJQK])[CDHS]\b")
SUIT_LETTERS = str.maketrans("♣♦♥♠", "CDHS")


def cards_in(value):
    return set(CARD.findall(json.dumps(value, ensure_ascii=False).translate(SUIT_LETTERS)))


def stored(path):
    return Game.objects.get(pk=path.rsplit("/")[-1])


class Viewer:
    """Works out from the stored state what one person at a real table would have seen."""

    def __init__(self, client, path, seat):
        self.client, self.path, self.seat = client, path, seat
        self.after, self.seen, self.types = 0, set(), set()

    def check(self, state, shown_hands=()):
        """`shown_hands` are those that a call has just turned face up."""
        own = () if self.seat is None else state.hands[self.seat] or ()
        visible = set(card_codes((*state.discard, *own)))
        page = self.client.get(f"{self.path}/events", after=self.after)
        self.after = page["version"]
        for event in page["events"]:
            self.types.add(event["type"])
            if event["type"] == "round_dealt":
                self.seen = set()
            shown = cards_in(shown_hands) if event["type"] == "round_scored" else set()
            assert cards_in(event) <= self.seen | visible | shown, f"a leak in {event}"
        self.seen |= visible
        view = self.client.get(self.path) | {"last_round": None}
        assert cards_in(view) <= self.seen, f"a leak in {view}"


@pytest.fixture
def table(api):
    """Four players and a spectator."""
    players, spectator = [api.guest(f"Player {seat}") for seat in range(4)], api.guest("Watcher")
    path, view = new_game(*players, rules=RULES)
    spectator.post("/games/join", {"code": view["codes"]["spectator"]})
    return path, players, spectator


def play_and_check(path, players, spectator):
    """Round 1 is played at random until the stock runs out, and then one player resigns."""
    dice = random.Random(4)
    viewers = [Viewer(players[0], path, 0), Viewer(players[3], path, 3)]
    viewers.append(Viewer(spectator, path, None))
    hands = ()
    while True:
        state = stored(path).round
        for viewer in viewers:
            viewer.check(state, hands)
        if state.turn_seat is None:
            return viewers
        hands = [card_codes(hand or ()) for hand in state.hands]
        mover = players[state.turn_seat]
        legal = mover.get(path)["legal"]
        if "stock_reshuffled" not in viewers[0].types:
            draw = dice.choice(legal["draws"] + ["stock"] * 4)
            mover.post(f"{path}/turn", {"discard": legal["discards"][0], "draw": draw})
        elif "player_left" not in viewers[0].types:
            players[3].post(f"{path}/resign")
        else:
            route, body = simple_move(legal)
            mover.post(f"{path}/{route}", body)


def test_no_view_or_event_of_a_whole_game_names_a_hidden_card(table):
    path, players, spectator = table

    viewers = play_and_check(path, players, spectator)

    assert {"stock_reshuffled", "player_left", "round_scored", "match_finished"} <= viewers[0].types
    assert viewers[0].client.get(path)["round_number"] > 1


@pytest.mark.parametrize("part", ["1", "-1"], ids=["another hand", "the stock"])
def test_control_a_leak_is_noticed(table, monkeypatch, part):
    honest = StoredEvent.seen_from

    def leaking(event, seat):
        secret = event.by_seat.get(part, {})
        told = honest(event, seat)
        if event.type == "round_dealt":
            told["data"]["hand"] = secret.get("hand") or secret["stock"]
        return told

    monkeypatch.setattr(StoredEvent, "seen_from", leaking)

    with pytest.raises(AssertionError, match="a leak in"):
        play_and_check(*table)


def move_hidden_cards(path, seat, dice):
    """Deal again every card that `seat` cannot see, keeping the size of each hand."""
    game = stored(path)
    state = game.round
    others = [hand for number, hand in enumerate(state.hands) if number != seat]
    hidden = [card for cards in (state.stock, *others) for card in cards]
    pile = iter(dice.sample(hidden, len(hidden)))
    hands = [
        hand if number == seat else tuple(sorted(islice(pile, len(hand))))
        for number, hand in enumerate(state.hands)
    ]
    game.round = state._replace(hands=tuple(hands), stock=tuple(pile))
    game.save()


def everything_told(client, path):
    """Every read, and the refusal of a move with each card that they neither hold nor see."""
    view = client.get(path)
    match = path.replace("games", "matches")
    reads = [path, f"{path}/hint", f"{path}/replay", "/games", "/matches", match]
    reads += [f"{path}/review", f"{path}/spectators", "/games/open", "/me/invitations"]
    answers = [client.send("GET", each) for each in reads]
    own = view["you"]["hand"] if view["you"] else ["AS"]
    for card in sorted(CARDS.keys() - {*own, *view["discard"]}):
        answers.append(client.send("POST", f"{path}/turn", {"discard": [card], "draw": "stock"}))
        answers.append(client.send("POST", f"{path}/turn", {"discard": own[:1], "draw": card}))
    answers.append(client.send("POST", f"{path}/yaniv"))
    assert client.get(path)["version"] == view["version"]
    snapshot, _start = take_snapshot(UUID(client.id))
    return [snapshot, *((answer.status_code, answer.text) for answer in answers)]


@pytest.mark.parametrize("who", ["on turn", "waiting", "spectator"])
def test_no_view_hint_or_error_changes_when_the_hidden_cards_do(table, who):
    path, players, spectator = table
    on_turn = stored(path).turn_seat
    seat = {"on turn": on_turn, "waiting": (on_turn + 1) % 4, "spectator": None}[who]
    client = spectator if seat is None else players[seat]
    before, hands = everything_told(client, path), stored(path).round.hands

    move_hidden_cards(path, seat, random.Random(1))

    assert stored(path).round.hands != hands
    assert everything_told(client, path) == before


def test_a_spectators_stream_shows_no_hand_and_no_drawn_card(live):
    players, spectator = [live.guest("Ana"), live.guest("Ben")], live.guest("Cy")
    path, view = new_game(*players, rules=RULES)
    spectator.post("/games/join", {"code": view["codes"]["spectator"]})
    mover = players[view["turn_seat"]]
    card = mover.get(path)["you"]["hand"][0]

    with spectator.stream(f"{path}/stream", {"Last-Event-ID": "0"}) as frames:
        after = mover.post(f"{path}/turn", {"discard": [card], "draw": "stock"})
        mover.post(f"{path}/resign")
        told = list(frames)

    assert cards_in(told) == {*view["discard"], *after["discard"]}


def test_streams_of_all_games_that_share_their_events_each_show_only_their_own(live):
    """Each is held to its viewer's polled events, which the test of a whole game has checked."""
    host, ana, ben, cy = map(live.guest, ("Host", "Ana", "Ben", "Cy"))
    made = ana.post("/me/tokens", {"name": "Widget", "scopes": ["read"]})
    widget = live.signed_in({"token": made["token"], "user": None})
    seats = {host: None, cy: None, ana: 0, widget: 0, ben: 1}

    with ExitStack() as stack:
        streams = {viewer: stack.enter_context(viewer.stream("/me/stream")) for viewer in seats}
        path, view = new_game(host, ana, ben, seated=False, rules=RULES | {"yaniv_max": 0})
        cy.post("/games/join", {"code": view["codes"]["spectator"]})
        face_up = set(view["discard"])
        for _ in range(6):
            view = make_move((ana, ben)[view["turn_seat"]], path)
            face_up |= cards_in([view["round_turns"], view["discard"]])
        version = ben.post(f"{path}/resign")["version"]
        told = {viewer: list(islice(frames, version + 1)) for viewer, frames in streams.items()}

    for viewer, seat in seats.items():
        events = [frame["data"]["event"] for frame in told[viewer][1:]]
        assert events == viewer.get(f"{path}/events")["events"]
        private = (event["data"] for event in events if {"drawn", "legal"} & set(event["data"]))
        assert {data["seat"] for data in private} == {seat} - {None}
        assert (cards_in(told[viewer]) == face_up) == (seat is None)
