"""Which player keys are one person. Nothing here runs a query.

A key is a kind and an id. Stored links, which are merges and claims, come first. Only what they
leave open is guessed, and only where there is one answer.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from uuid import UUID, uuid5

# From the surest way of knowing someone.
KINDS = ("user", "person", "imported", "name")
IDENTITIES = UUID("7a61e1d0-5c0e-4b7e-9d57-0c6f1a2b9e44")
# Every key that one seat carries, surest first, so that its name is last.
Sitting = tuple[str, ...]


def kind_of(key: str) -> str:
    return key.partition(":")[0]


def doubt(key: str) -> int:
    return KINDS.index(kind_of(key))


def identity_of(key: str) -> UUID:
    """What an export calls someone: the same in every file, and no way back to an account's id."""
    kind, _colon, rest = key.partition(":")
    return UUID(rest) if kind == "imported" else uuid5(IDENTITIES, key)


def join(links: Iterable[tuple[str, str]], favoured: str = "") -> dict[str, str]:
    """For each linked key, the one that stands for it: the surest, and of equals the first."""
    heads: dict[str, str] = {}

    def head(key: str) -> str:
        while key in heads:
            key = heads[key]
        return key

    for link in links:
        kept, merged = sorted(map(head, link), key=lambda key: (key != favoured, doubt(key)))
        if kept != merged:
            heads[merged] = kept
    return {key: head(key) for key in heads}


def with_linked(keys: Iterable[str], heads: Mapping[str, str]) -> set[str]:
    """These, and every key that is one with any of them."""
    own = {heads.get(key, key) for key in keys}
    return own | {key for key, head in heads.items() if head in own}


def guess(sittings: Collection[Sitting], heads: Mapping[str, str]) -> dict[str, str]:
    """Add to `heads`: a key joins the one surer key on its seats, or else under its names."""
    heads = dict(heads)
    by_name = defaultdict(list)
    for sitting in sittings:
        by_name[sitting[-1]].append(sitting)
    for kind in KINDS[1:]:
        joined = _joining(kind, by_name.values(), heads)
        heads = {key: joined.get(head, head) for key, head in heads.items()} | joined
    return heads


def _joining(
    kind: str, namesakes: Iterable[list[Sitting]], heads: Mapping[str, str]
) -> dict[str, str]:
    def head(key: str) -> str:
        return heads.get(key, key)

    on_its_seats: dict[str, set[str]] = defaultdict(set)
    under_its_names: dict[str, set[str]] = defaultdict(set)
    for sittings in namesakes:
        surer = {head(each[0]) for each in sittings if doubt(each[0]) < KINDS.index(kind)}
        peers = {key for each in sittings for key in each if kind_of(key) == kind}
        for sitting in sittings:
            for own in map(head, peers.intersection(sitting)):
                on_its_seats[own] |= {head(sitting[0])} - {own}
                # A name that two of this kind have used says nothing of either.
                under_its_names[own] |= surer | {key for key in peers if head(key) != own}
    candidates = {own: on_its_seats[own] or under_its_names[own] for own in on_its_seats}
    return {
        own: other
        for own, (other, *more) in filter(lambda pair: pair[1], candidates.items())
        if not more and kind_of(own) == kind and doubt(other) < doubt(own)
    }
