from contextlib import ExitStack

import pytest

from tests.phones.remote import new_phone
from tests.support.other_phone import OtherPhone
from tests.support.play import new_scorecard


@pytest.fixture
def scorecard(ana):
    def make(*rounds, names=("Ana", "Ben", "Cy", "Dee")):
        path, _view = new_scorecard(ana, names, [(each[0], each[1:]) for each in rounds])
        return OtherPhone(ana, path)

    return make


@pytest.fixture
def open_phone(ana):
    """Opens a scorecard on a phone of Ana's."""
    with ExitStack() as phones:

        def open_on_a_phone(card, storage=None):
            phone = phones.enter_context(new_phone(ana, storage or {}))
            phone.show(card.id)
            return phone

        yield open_on_a_phone


@pytest.fixture
def phone(open_phone, card):
    """Each file has its own `card`."""
    return open_phone(card)


@pytest.fixture
def b(open_phone, a):
    """The second of two phones. Each file has its own `a`."""
    return open_phone(a)
