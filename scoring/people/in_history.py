"""Who is behind a seat, as far as one viewer can tell from the matches that they can see.

A seat is stored under the surest key that it has: its account, its person in a group, the identity
that it was imported with, or its name. A bot is its level. `identities` says which keys are one
person. If two seats at one table turn out to be, the less sure is someone else: a namesake.
"""

from collections.abc import Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Case, F, Max, Q, QuerySet, Value, When
from django.db.models.functions import Coalesce
from django.utils.functional import cached_property

from scoring.models import Group, GroupMember, Kind, Match, Merge, PastClaim, Seat, Status
from scoring.people import claims, identities
from scoring.people.identities import Sitting, doubt, identity_of, kind_of
from scoring.people.names import fold_name
from scoring.people.naming import Names, distinct


class People:
    group: Group | None = None
    # The columns of `Seat` that hold a key, surest first, and the kind of each.
    columns = {
        "user_id": "user",
        "former_user": "user",
        "person_id": "person",
        "identity": "imported",
    }

    def __init__(self, viewer_id: UUID | None) -> None:
        self.viewer_id = viewer_id

    @cached_property
    def own_key(self) -> str:
        return f"user:{self.viewer_id}"

    @cached_property
    def own_people(self) -> set[UUID]:
        return claims.claimed_people(self.viewer_id) if self.viewer_id else set()

    @cached_property
    def own_matches(self) -> QuerySet[Any] | None:
        """Their ids. None if those are just the viewer's memberships, which are read faster."""
        if not (self.viewer_id and self.own_people):
            return None
        return claims.own_matches(self.viewer_id, self.own_people)

    @cached_property
    def roster(self) -> list[Seat]:
        """One unsaved seat for each way in which anyone has sat in the viewer's matches.

        The latest finished is last. No filter narrows this, so that a person is the same, and has
        the same name, in March as in the whole year.
        """
        # A join: given a subquery instead, PostgreSQL reads every seat in the database.
        own = Q(match__members__user=self.viewer_id, match__members__in_history=True)
        seats = Seat.objects.filter(
            own if self.own_matches is None else Q(match__in=self.own_matches)
        )
        # To `Names`, an imported game is like a scorecard.
        kind = Case(When(match__origin_id=None, then="match__kind"), default=Value(Kind.SCORECARD))
        ways = seats.values(*self.columns, "bot", "folded_name", "name", kind=kind).annotate(
            played=Max("match__played_at", filter=Q(match__status=Status.FINISHED)),
            made=Max(Coalesce("renamed_at", "match__created_at")),
        )
        rows = ways.order_by(F("played").asc(nulls_first=True), "made", "-name")
        return [_sitting(**row) for row in rows]

    @cached_property
    def names(self) -> dict[str, str]:
        """By key: the present name of their latest seat."""
        names, by_key, sure = Names(self.roster), {}, {}
        for seat in self.roster:
            stored, key = self.keys_of(seat)[0], self.key_of(seat)
            if seat.user_id or seat.person_id:
                sure[key, seat.folded_name] = seat
            # A seat that has only a name is renamed with the one that says whose that name is.
            named = sure.get((key, seat.folded_name), seat)
            present = names.of(named, named.match)
            by_key[key] = seat.name if present == named.name else present
            by_key[f"namesake:{stored.partition(':')[2]}"] = seat.name
        return by_key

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

    def head_of(self, key: str) -> str:
        return self.heads.get(key, key)

    def keys_of(self, seat: Seat) -> Sitting:
        if seat.bot:
            return (f"bot:{seat.bot}",)
        ids = ((kind, getattr(seat, column)) for column, kind in self.columns.items())
        return (*(f"{kind}:{id}" for kind, id in ids if id), f"name:{seat.folded_name}")

    def key_of(self, seat: Seat) -> str:
        """Whom it counts for, unless it is a namesake's."""
        stored = self.keys_of(seat)[0]
        return self.accounts.get(stored, stored)

    def behind(self, seats: Sequence[Seat]) -> list[str]:
        return self.at_table([self.keys_of(seat)[0] for seat in seats])

    def at_table(self, stored_keys: Sequence[str]) -> list[str]:
        """The people behind one match's seats."""
        people = list(map(self.accounts.get, stored_keys, stored_keys))
        if len(set(people)) < len(people):
            seated = set()
            humans = (seat for seat, key in enumerate(people) if kind_of(key) != "bot")
            for seat in sorted(humans, key=lambda seat: self.precedence(stored_keys[seat])):
                if people[seat] in seated:
                    people[seat] = f"namesake:{stored_keys[seat].partition(':')[2]}"
                seated.add(people[seat])
        return people

    def precedence(self, stored_key: str) -> tuple[int, bool]:
        """Of two seats at one table that count for one person, the lower is theirs."""
        return doubt(stored_key), stored_key in self.heads

    def name_of(self, key: str) -> str:
        """Someone whose last match has gone during the request has only their key."""
        return self.names.get(key, key)

    def names_at(self, seats: Sequence[Seat]) -> list[str]:
        """For an export. A name that stands alone is all that is known, and stays as written."""
        pairs = zip(seats, self.behind(seats), strict=True)
        names = [self.name_of(key) if self.identity(key) else seat.name for seat, key in pairs]
        return distinct(seats, names)

    def identity(self, key: str) -> UUID | None:
        """What an export calls someone. None for a bot, and for a name that stands alone."""
        head = self.head_of(key)
        alone = kind_of(head) == "name" and head not in self._in_company
        return None if alone or kind_of(head) == "bot" else identity_of(head)

    @cached_property
    def _in_company(self) -> set[str]:
        """The keys that others count for, and names that someone else has now or has had."""
        keys = set(self.heads.values())
        for seat in self.roster:
            key = self.key_of(seat)
            keys |= {f"name:{seat.folded_name}", f"name:{fold_name(self.name_of(key))}"} - {key}
        return keys

    def _stored_links(self) -> list[tuple[str, str]]:
        """The viewer's own merges, and the merges and claims of their groups."""
        groups = GroupMember.objects.filter(user=self.viewer_id).values("group")
        merges = Merge.objects.filter(Q(user=self.viewer_id) | Q(group__in=groups))
        members = GroupMember.objects.filter(group__in=groups).exclude(person=None).order_by()
        past = PastClaim.objects.filter(person__group__in=groups)
        claimed = members.values_list("person", "user").union(
            past.values_list("person", "former_user")
        )
        return [
            *merges.values_list("kept_key", "merged_key"),
            *((f"person:{p}", f"user:{u}") for p, u in sorted(claimed)),
        ]


def _sitting(kind: str, played: datetime | None, made: datetime, **columns: Any) -> Seat:
    return Seat(match=Match(kind=kind, played_at=played or made, created_at=made), **columns)
