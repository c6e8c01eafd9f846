"""Who is behind a seat, as far as one viewer can tell from the matches that they can see.

A seat is stored under the surest key that it has: its account, its person in a group, the identity
that it was imported with, or its name. A bot is its level. `identities` says which keys are one
person. If two seats at one table turn out to be, the less sure is someone else: a namesake.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from itertools import groupby
from operator import or_
from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from django.utils.functional import cached_property
from django.utils.translation import gettext as _

from scoring.models import Group, GroupMember, Merge, Seat
from scoring.people import identities
from scoring.people.identities import KINDS, Sitting, doubt, identity_of, kind_of
from scoring.people.names import fold_name
from yaniv_api.core.errors.problems import Problem

UNCLAIMED = Q(user=None, bot="")
NOBODY = Q(pk=None)


class People:
    group: Group | None = None
    # The column of `Seat` that holds each kind of key, surest first.
    columns = {"user": "user_id", "person": "person_id", "imported": "identity"}

    def __init__(self, viewer_id: UUID | None) -> None:
        self.viewer_id = viewer_id

    @cached_property
    def own_key(self) -> str:
        return f"user:{self.viewer_id}"

    @cached_property
    def roster(self) -> list[Seat]:
        """One unsaved seat for each way in which anyone has sat in the viewer's matches.

        No filter narrows this, so that a person is the same person in March as in the whole year.
        """
        # A join: given a subquery instead, PostgreSQL reads every seat in the database.
        own = {"match__members__user": self.viewer_id, "match__members__in_history": True}
        seats = Seat.objects.filter(**own).order_by("name")
        columns = (*self.columns.values(), "bot", "folded_name", "name")
        return [Seat(**row) for row in seats.values(*columns).distinct()]

    @cached_property
    def heads(self) -> dict[str, str]:
        """Each key that is one with a surer key, and that key."""
        sittings = {self.keys_of(seat) for seat in self.roster if not seat.bot}
        keys = {key for sitting in sittings for key in sitting}
        # An export from this server names the very people who are known here.
        copies = ((key, f"imported:{identity_of(key)}") for key in sorted(keys) if doubt(key) < 2)
        links = [*self._stored_links(), *(link for link in copies if link[1] in keys)]
        return identities.guess(sittings, identities.join(links, self.own_key))

    @cached_property
    def accounts(self) -> dict[str, str]:
        """Each key that counts for another. An imported player keeps an unshared name's key."""
        names = {
            head: key
            for key, head in sorted(self.heads.items(), reverse=True)
            if (kind_of(key), kind_of(head)) == ("name", "imported")
        }
        return {key: names.get(head, head) for key, head in self.heads.items()} | names

    def keys_of(self, seat: Seat) -> Sitting:
        if seat.bot:
            return (f"bot:{seat.bot}",)
        ids = ((kind, getattr(seat, column)) for kind, column in self.columns.items())
        return (*(f"{kind}:{id}" for kind, id in ids if id), f"name:{seat.folded_name}")

    def behind(self, seats: Sequence[Seat]) -> list[str]:
        return self.at_table([self.keys_of(seat)[0] for seat in seats])

    def at_table(self, stored_keys: Sequence[str]) -> list[str]:
        """The people behind one match's seats. `seats_of` is the same rule as a query."""
        people = list(map(self.accounts.get, stored_keys, stored_keys))
        if len(set(people)) < len(people):
            seated = set()
            humans = (seat for seat, key in enumerate(people) if kind_of(key) != "bot")
            for seat in sorted(humans, key=lambda seat: self._precedence(stored_keys[seat])):
                if people[seat] in seated:
                    people[seat] = f"namesake:{stored_keys[seat].partition(':')[2]}"
                seated.add(people[seat])
        return people

    def name_of(self, key: str) -> str | None:
        """None for one who goes by the name in their latest match."""
        return None

    def identity(self, key: str) -> UUID | None:
        """What an export calls someone. None for a bot, and for a name that stands alone."""
        head = self.heads.get(key, key)
        alone = kind_of(head) == "name" and head not in self.heads.values()
        return None if alone or kind_of(head) == "bot" else identity_of(head)

    def seats_of(self, key_or_name: str) -> Q:
        """A condition on `Seat`. A name stands for every seat with that name, and its account."""
        wanted = read_key(key_or_name)
        kind, _colon, rest = wanted.partition(":")
        if kind == "bot" and rest:
            return Q(bot=rest) | Q(folded_name=wanted)
        if kind == "namesake" and (stored := self._displaced(wanted)):
            return self._stored_as(stored) & ~self._seats(stored)
        return self._seats(wanted) if _is_key(wanted) else self._seats_named(wanted)

    def find(self, key_or_name: str, path: str | Sequence[str | int]) -> tuple[str, str]:
        """The key and a name of the one person meant, or a problem that points at `path`."""
        wanted, found = read_key(key_or_name), {}
        displaced = self._displaced(wanted)
        for seat in self.roster:
            stored = self.keys_of(seat)[0]
            person = self.accounts.get(stored, stored)
            if self.accounts.get(wanted, wanted) in (person, seat.folded_name):
                found[person] = self.name_of(person) or seat.name
            elif stored == displaced:
                found[wanted] = seat.name
        path = [path] if isinstance(path, str) else path
        if not found:
            detail = _("Nobody called %(name)s is in your matches.") % {"name": key_or_name}
            raise Problem.at(path, "unknown_player", detail)
        if len(found) > 1:
            detail = _("Several players are called %(name)s. Give one of these keys: %(keys)s.")
            values = {"name": key_or_name, "keys": ", ".join(sorted(found))}
            raise Problem.at(path, "ambiguous_player", detail % values)
        return found.popitem()

    def _stored_links(self) -> list[tuple[str, str]]:
        """The viewer's own merges, and the merges and claims of their groups."""
        groups = GroupMember.objects.filter(user=self.viewer_id).values("group")
        merges = Merge.objects.filter(Q(user=self.viewer_id) | Q(group__in=groups))
        claims = GroupMember.objects.filter(group__in=groups).exclude(person=None)
        return [
            *merges.values_list("kept_key", "merged_key"),
            *((f"person:{p}", f"user:{u}") for p, u in claims.values_list("person", "user")),
        ]

    def _precedence(self, stored_key: str) -> tuple[int, bool]:
        return doubt(stored_key), stored_key in self.heads

    def _displaced(self, namesake: str) -> str | None:
        """The stored key behind a namesake's."""
        if kind_of(namesake) != "namesake":
            return None
        keys = (namesake.replace("namesake", kind, 1) for kind in KINDS)
        return next((key for key in keys if key in self.heads), None)

    def _seats_named(self, name: str) -> Q:
        key = f"name:{name}"
        return Q(folded_name=name) | (self._seats(key) if key in self.heads else Q())

    def _seats(self, key: str) -> Q:
        head = self.heads.get(key, key)
        keys = [head, *(each for each, its in self.heads.items() if its == head)]
        if len(keys) == 1:
            return self._stored_as(head)
        found, surer = NOBODY, NOBODY
        for _precedence, same in groupby(sorted(keys, key=self._precedence), self._precedence):
            tier = reduce(or_, map(self._stored_as, same))
            ahead = surer | (tier & Q(number__lt=OuterRef("number")))
            found |= tier & ~Q(Exists(Seat.objects.filter(ahead, match=OuterRef("match"))))
            surer |= tier
        return found

    def _stored_as(self, key: str) -> Q:
        kind, _colon, rest = key.partition(":")
        condition = Q()
        for other, column in self.columns.items():
            if other == kind:
                return condition & Q(**{column: rest})
            condition &= Q(**{column: None})
        return condition & Q(bot="", folded_name=rest) if kind == "name" else NOBODY


def read_key(key_or_name: str) -> str:
    """Folded, with any id in its usual form."""
    text = fold_name(key_or_name)
    kind, _colon, rest = text.partition(":")
    if kind in People.columns:
        with suppress(ValueError):
            return f"{kind}:{UUID(rest)}"
    return text


def _is_key(text: str) -> bool:
    kind, _colon, rest = text.partition(":")
    return bool(rest) if kind == "name" else kind in People.columns and _is_uuid(rest)


def _is_uuid(text: str) -> bool:
    try:
        UUID(text)
    except ValueError:
        return False
    return True
