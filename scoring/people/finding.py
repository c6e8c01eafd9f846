"""From a key, a name or a word that someone typed, to a person or to a condition on `Seat`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import reduce
from itertools import groupby
from operator import or_
from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from scoring.models import Seat
from scoring.people.identities import KINDS, kind_of, with_linked
from scoring.people.in_history import People
from scoring.people.names import fold_name, searchable
from yaniv_api.core.errors.problems import Problem

NOBODY = Q(pk=None)


def find(people: People, key_or_name: str, path: str | Sequence[str | int]) -> str:
    """The key of the one person meant, or a problem that points at `path`."""
    wanted = read_key(key_or_name)
    found = _called(people, wanted) or _known_as(people, wanted)
    path = [path] if isinstance(path, str) else path
    if not found:
        detail = _("Nobody called %(name)s is in your matches.") % {"name": key_or_name}
        raise Problem.at(path, "unknown_player", detail)
    if len(found) > 1:
        detail = _("Several players are called %(name)s. Give one of these keys: %(keys)s.")
        values = {"name": key_or_name, "keys": ", ".join(sorted(found))}
        raise Problem.at(path, "ambiguous_player", detail % values)
    return found.pop()


def seats_of(people: People, key_or_name: str) -> Q:
    """`People.at_table` as a query. A name is every seat with it, and whoever has it now."""
    wanted = read_key(key_or_name)
    kind, _colon, rest = wanted.partition(":")
    if kind == "bot" and rest:
        return Q(bot=rest) | Q(folded_name=wanted)
    if stored := _displaced(people, wanted):
        return _stored_as(people, [stored]) & ~_seats(people, stored)
    if not _is_key(wanted):
        return _seats_named(people, wanted)
    return _seats_named(people, rest) if people.group and kind == "name" else _seats(people, wanted)


def seats_found_by(people: People, word: str) -> Q:
    """Those of anyone whose present name has the word. A match's own text finds the rest."""
    # A group's roster has only present names, so it cannot say which seats have them already.
    renamed = (each for each in people.roster if people.group or word not in searchable(each.name))
    found = (each for each in renamed if word in searchable(people.name_of(people.key_of(each))))
    return _stored_as(people, (people.keys_of(seat)[0] for seat in found))


def read_key(key_or_name: str) -> str:
    """Folded, with any id in its usual form."""
    text = fold_name(key_or_name)
    kind, _colon, rest = text.partition(":")
    if kind in People.columns.values():
        with suppress(ValueError):
            return f"{kind}:{UUID(rest)}"
    return text


def _called(people: People, name: str) -> set[str]:
    """Those who have that name now. Accents count unless that finds nobody, now or before."""
    named = {key: its for key, its in people.names.items() if kind_of(key) != "namesake"}
    if exact := {key for key, its in named.items() if fold_name(its) == name}:
        return exact
    if any(seat.folded_name == name for seat in people.roster):
        return set()
    return {key for key, its in named.items() if searchable(its) == searchable(name)}


def _known_as(people: People, wanted: str) -> set[str]:
    """By a key, or by a name that they have sat under."""
    found, displaced = set(), _displaced(people, wanted)
    for seat in people.roster:
        if people.accounts.get(wanted, wanted) in (people.key_of(seat), seat.folded_name):
            found.add(people.key_of(seat))
        elif people.keys_of(seat)[0] == displaced:
            found.add(wanted)
    return found


def _displaced(people: People, namesake: str) -> str | None:
    """The stored key behind a namesake's."""
    if kind_of(namesake) != "namesake":
        return None
    keys = (namesake.replace("namesake", kind, 1) for kind in KINDS)
    return next((key for key in keys if key in people.heads), None)


def _seats_named(people: People, name: str) -> Q:
    called = _called(people, name)
    if people.group:
        listed = {it.player_key for it in people.roster if it.person_id and it.folded_name == name}
        key = min(listed or called, default=None)
        return _seats(people, key) if key else Q(folded_name=name)
    # The seats that the name itself leads to leave out a namesake's, and so are asked for apart.
    key = f"name:{name}"
    others = called - {people.accounts.get(key)}
    theirs = (people.keys_of(seat)[0] for seat in people.roster if people.key_of(seat) in others)
    joined = _seats(people, key) if key in people.heads else NOBODY
    return Q(folded_name=name) | joined | _stored_as(people, theirs)


def _seats(people: People, key: str) -> Q:
    keys = with_linked([key], people.heads)
    if len(keys) == 1:
        return _stored_as(people, keys)
    found, surer = NOBODY, NOBODY
    for _precedence, same in groupby(sorted(keys, key=people.precedence), people.precedence):
        tier = _stored_as(people, same)
        ahead = surer | (tier & Q(number__lt=OuterRef("number")))
        found |= tier & ~Q(Exists(Seat.objects.filter(ahead, match=OuterRef("match"))))
        surer |= tier
    return found


def _stored_as(people: People, keys: Iterable[str]) -> Q:
    ids = defaultdict(set)
    for key in keys:
        ids[kind_of(key)].add(key.partition(":")[2])
    found, unknown = [Q(bot__in=ids["bot"])], Q()
    for column, kind in people.columns.items():
        found.append(unknown & Q(**{f"{column}__in": ids[kind]}))
        unknown &= Q(**{column: None})
    return reduce(or_, found, unknown & Q(bot="", folded_name__in=ids["name"]))


def _is_key(text: str) -> bool:
    kind, _colon, rest = text.partition(":")
    return bool(rest) if kind == "name" else kind in People.columns.values() and _is_uuid(rest)


def _is_uuid(text: str) -> bool:
    try:
        UUID(text)
    except ValueError:
        return False
    return True
