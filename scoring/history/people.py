"""Who is behind a seat, as far as one viewer can tell from the matches that they can see.

A seat with a user is that account, a bot is its level, and any other seat is its name. A name that
exactly one account has sat under joins that account, unless the account is already at that table.
Such a seat is someone else: a namesake.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from scoring.models import Seat
from yaniv_api.core.problems import Problem
from yaniv_api.core.text import fold

UNCLAIMED = Q(user=None, bot="")


class People:
    def __init__(self, viewer_id: UUID) -> None:
        self.viewer_id = viewer_id
        self.own_key = f"user:{viewer_id}"

    @cached_property
    def roster(self) -> list[Seat]:
        """One unsaved seat for each way in which anyone has sat in the viewer's matches.

        No filter narrows this, so that a person is the same person in March as in the whole year.
        """
        # A join: given a subquery instead, PostgreSQL reads every seat in the database.
        seats = Seat.objects.filter(match__members__user=self.viewer_id).order_by("name")
        return [
            Seat(**row) for row in seats.values("user_id", "bot", "folded_name", "name").distinct()
        ]

    @cached_property
    def accounts(self) -> dict[str, str]:
        """The key of each name that only one account has sat under, and that account's key."""
        claimants = defaultdict(set)
        for seat in self.roster:
            if seat.user_id:
                claimants[f"name:{seat.folded_name}"].add(seat.player_key)
        return {name: keys.pop() for name, keys in claimants.items() if len(keys) == 1}

    def at_table(self, stored_keys: Sequence[str]) -> list[str]:
        """The people behind one match's seats. `seats_of` is the same rule as a query."""
        people = list(stored_keys)
        for seat, key in enumerate(stored_keys):
            if account := self.accounts.get(key):
                people[seat] = (
                    key.replace("name:", "namesake:", 1) if account in people else account
                )
        return people

    def seats_of(self, key_or_name: str) -> Q:
        """A condition on `Seat`. A name stands for every seat with that name, and its account."""
        name = fold(key_or_name)
        kind, _colon, rest = name.partition(":")
        match kind:
            case "user" if _is_uuid(rest):
                return self._account_seats(rest)
            case "bot" if rest:
                return Q(bot=rest) | Q(folded_name=name)
            case "name" if rest:
                return self._joined_seats(rest) or UNCLAIMED & Q(folded_name=rest)
            case "namesake" if account := self.accounts.get(f"name:{rest}"):
                return Q(folded_name=rest) & ~self._account_seats(account.removeprefix("user:"))
        return Q(folded_name=name) | self._joined_seats(name)

    def find(self, key_or_name: str, parameter: str) -> tuple[str, str]:
        """The key and a name of the one person meant, or a problem that points at `parameter`."""
        wanted, found = fold(key_or_name), {}
        for seat in self.roster:
            person = self.accounts.get(seat.player_key, seat.player_key)
            if self.accounts.get(wanted, wanted) in (person, seat.folded_name):
                found[person] = seat.name
            elif person != seat.player_key and wanted == f"namesake:{seat.folded_name}":
                found[wanted] = seat.name
        if not found:
            detail = _("Nobody called %(name)s is in your matches.") % {"name": key_or_name}
            raise Problem.at([parameter], "unknown_player", detail)
        if len(found) > 1:
            detail = _("Several players are called %(name)s. Give one of these keys: %(keys)s.")
            values = {"name": key_or_name, "keys": ", ".join(sorted(found))}
            raise Problem.at([parameter], "ambiguous_player", detail % values)
        return found.popitem()

    def _joined_seats(self, name: str) -> Q:
        account = self.accounts.get(f"name:{name}")
        return self._account_seats(account.removeprefix("user:")) if account else Q()

    def _account_seats(self, user_id: str) -> Q:
        key = f"user:{UUID(user_id)}"
        names = [name.removeprefix("name:") for name, its in self.accounts.items() if its == key]
        claimed, named = Q(user=user_id), UNCLAIMED & Q(folded_name__in=names)
        earlier = named & Q(number__lt=OuterRef("number"))
        already_there = Exists(Seat.objects.filter(claimed | earlier, match=OuterRef("match")))
        return claimed | (named & ~Q(already_there))


def _is_uuid(text: str) -> bool:
    try:
        UUID(text)
    except ValueError:
        return False
    return True
