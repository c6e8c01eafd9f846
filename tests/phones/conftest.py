from contextlib import ExitStack

import pytest

from tests.phones.remote import new_phone
from tests.support.play import new_scorecard


class OtherPhone:
    """The same scorecard through the API. A round is the caller's seat, and then each hand."""

    def __init__(self, user, rounds, names):
        self.user = user
        self.path, view = new_scorecard(user, names, [(each[0], each[1:]) for each in rounds])
        self.id = view["id"]

    def view(self):
        return self.user.get(self.path)

    def stored(self):
        return [(each["caller"], *each["hand_totals"]) for each in self.view()["rounds"]]

    def round_id(self, number):
        return self.view()["rounds"][number - 1]["id"]

    def enter(self, caller, *hands, **fields):
        self.user.post(f"{self.path}/rounds", {"caller": caller, "hand_totals": hands, **fields})

    def correct(self, number, caller, *hands):
        self.user.put(
            f"{self.path}/rounds/{number}",
            {"caller": caller, "hand_totals": hands, "version": self.view()["version"]},
        )

    def change(self, **fields):
        self.user.patch(self.path, fields)


@pytest.fixture
def scorecard(ana):
    return lambda *rounds, names=("Ana", "Ben", "Cy", "Dee"): OtherPhone(ana, rounds, names)


@pytest.fixture
def open_phone(ana):
    """Opens a scorecard on a phone of Ana's."""
    with ExitStack() as phones:

        def open_on_a_phone(card, storage=None):
            phone = phones.enter_context(new_phone(ana, storage or {}))
            phone.show(card.id)
            return phone

        yield open_on_a_phone
