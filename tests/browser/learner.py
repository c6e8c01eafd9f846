"""A game with one deliberate blunder in it, and the steps of learning from it."""

import re

from playwright.sync_api import expect

from tests.browser.player import Player
from tests.support.play import make_move, new_game
from tests.support.server import eventually

# One short round decides the match, so that a bad move costs a great deal.
SUDDEN_DEATH = {"max_rounds": 1, "yaniv_max": 12}
DEALS = 30


def deal_a_chance_to_blunder(me, rival):
    """Shuffles are the server's own, so deal until my first move can be a blunder.

    Returns the game's path and that move.
    """
    for _ in range(DEALS):
        path, view = new_game(me, rival, rules=SUDDEN_DEATH)
        if view["turn_seat"] == 1:
            view = make_move(rival, path)
        if view["status"] == "playing":
            worst = me.get(f"{path}/hint")["moves"][-1]
            if worst["grade"] == "blunder" and not worst["yaniv"]:
                return path, worst
            rival.post(f"{path}/resign")
    raise AssertionError(f"No blunder could be made in {DEALS} deals")


def play_on_soundly(me, rival, path, play):
    """To the end, with `play` making the bot's own choice on each of my turns."""
    while (view := me.get(path))["status"] != "finished":
        if view["legal"]:
            play(me.get(f"{path}/hint")["moves"][0])
        else:
            make_move(rival, path)


def blundered_game(me, rival):
    """Played through the API. Returns its id, and its review's one mistake."""

    def play(move):
        turn = {"discard": move["discard"], "draw": move["draw"]}
        me.post(f"{path}/yaniv", {}) if move["yaniv"] else me.post(f"{path}/turn", turn)

    path, blunder = deal_a_chance_to_blunder(me, rival)
    play(blunder)
    play_on_soundly(me, rival, path, play)
    return path.split("/")[-1], only_mistake(me, path)


def only_mistake(me, path):
    review = eventually(lambda: me.get(f"{path}/review").get("decisions"))
    [mistake] = [each for each in review if each["retry"]]
    return mistake


def percent(share):
    """As the pages write it, to within the rounding of its last digit."""
    tenths = round(share * 1000)
    near = "|".join(f"{each / 10:g}" for each in (tenths - 1, tenths, tenths + 1))
    return re.compile(f"(?<![0-9.])({near})(.0)?%")


class Learner(Player):
    def play(self, move):
        if move["yaniv"]:
            return self.call()
        self.pick(*move["discard"])
        return self.draw(move["draw"])

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def expect_move(self, line, move):
        """`line` shows these cards going down, and that one coming up."""
        if move["yaniv"]:
            return expect(line).to_contain_text("Call Yaniv")
        expect(line).to_contain_text("draw" if move["draw"] == "stock" else "take")
        faces = line.locator(".move-line [data-card]")
        shown = faces.evaluate_all("cards => cards.map(card => card.dataset.card)")
        taken = [] if move["draw"] == "stock" else [move["draw"]]
        assert sorted(shown) == sorted(move["discard"] + taken)
        return None
