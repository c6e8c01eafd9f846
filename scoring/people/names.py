"""Players' names: when two are the same, and what to call the second."""

from collections.abc import Container
from itertools import count

from yaniv_api.core.text import MAX_NAME_LENGTH, fold

# What keyboards make of a typed quote. Hebrew's geresh and gershayim are typed as them too.
QUOTES = str.maketrans("‘’ʼ׳“”״", "''''\"\"\"")
# Folding can make a name many times longer, and a key holds the folded name.
MAX_KEY_LENGTH = 1000


def fold_name(name: str) -> str:
    """The form in which players' names are compared, and in which a search finds its words."""
    return fold(name).translate(QUOTES)


def unused_name(name: str, taken: Container[str]) -> str:
    """`taken` holds folded names."""
    suffixes = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: MAX_NAME_LENGTH - len(suffix)] + suffix for suffix in suffixes)
    return next(each for each in names if fold_name(each) not in taken)
