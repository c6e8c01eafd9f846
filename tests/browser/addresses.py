"""An address for every page that the server has."""

from tests.browser.scorer import make_scorecard
from tests.support.play import new_game
from yaniv_api.site.web.urls import PAGES


def every_page(user):
    """Makes something for `user` to see on each. Returns each address with its view's area."""
    scorecard = make_scorecard(user, (0, 4, 12, 25, 18))
    path, game = new_game(user, user.guest("Ben"))
    user.post(f"{path}/resign")
    subjects = {"scorecards": scorecard, "games": game, "matches": game}
    subjects["groups"] = user.post("/groups", {"name": "Fridays", "match": game["id"]})
    code = user.post(f"/matches/{scorecard['id']}/public-link")["code"]

    def filled(address):
        address = address.replace("<str:code>", code)
        if "<" not in address:
            return address
        subject = "scorecards" if address.endswith("matches/<uuid:id>/changes") else address
        return address.replace("<uuid:id>", subjects[subject.split("/")[0]]["id"])

    return {f"/{filled(address)}": view.split("/")[0] for address, view in PAGES.items()}
