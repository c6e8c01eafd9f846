"""The SQL of the busiest paths, where the ORM takes longer to build a query than to run it.

It is made from the models and from ordinary querysets, so nothing that uses it writes SQL.
"""

from yaniv_api.core.store.changes import Changes, all_or_nothing, run
from yaniv_api.core.store.reads import NeedsLock, Query, only_reads
from yaniv_api.core.store.statements import Sql, absent, equal, exists, insert, unchanged, update

__all__ = [
    "Changes",
    "NeedsLock",
    "Query",
    "Sql",
    "absent",
    "all_or_nothing",
    "equal",
    "exists",
    "insert",
    "only_reads",
    "run",
    "unchanged",
    "update",
]
