"""A game with one deliberate blunder in it, and the steps of learning from it."""

import re

from playwright.sync_api import expect

from games.review.judge.grades import FLAGGED
from tests.browser.player import Player
from tests.support.deals import stack
from tests.support.play import make_move, new_game
from tests.support.server import eventually

# One short round decides the match, so that a bad move costs a great deal.
SUDDEN_DEATH = {"max_rounds": 1, "yaniv_max": 12}


def deal_a_chance_to_blunder(me, rival):
    """Returns the game's path, and the worst of my first moves."""
    stack("AH 2S KS KD KH", "3C 4D 9H 9S QD", discard="10C", stock="2C 3D 2D 4S AC 3H")
    path, _view = new_game(me, rival, rules=SUDDEN_DEATH)
    return path, me.get(f"{path}/hint")["moves"][-1]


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


def ended_by_a_rash_call(first, caller, *others):
    """The first is left with two low cards, and the next calls on 20. Returns the replay."""
    stack("KS KD KH KC AH", "2S 3H 4D 5C 6S", *["? ? ? ? ?"] * len(others), discard="2C")
    rules = {"limit": 40, "yaniv_max": 20, "halving": False, "max_rounds": 2}
    path, _view = new_game(first, caller, *others, rules=rules)
    first.post(f"{path}/turn", {"discard": ["KS", "KD", "KH", "KC"], "draw": "2C"})
    caller.post(f"{path}/yaniv")
    for person in others:
        person.send("POST", f"{path}/resign")
    return first.get(f"{path}/replay")


def only_mistake(me, path):
    review = eventually(lambda: me.get(f"{path}/review").get("decisions"))
    [mistake] = [each for each in review if each["grade"] in FLAGGED]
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
