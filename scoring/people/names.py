"""Players' names: when two are the same, and what to call the second."""

import re
from collections.abc import Container
from itertools import count
from unicodedata import normalize

from yaniv_api.core.text import MAX_NAME_LENGTH, fold

# What keyboards make of a typed quote. Hebrew's geresh and gershayim are typed as them too.
QUOTES = str.maketrans("‘’ʼ׳“”״", "''''\"\"\"")
# Latin's, and Hebrew's vowels and cantillation. The marks of Japanese make other letters.
ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7]")
STROKES = str.maketrans("øłđı", "oldi")
# Folding can make a name many times longer, and a key holds the folded name.
MAX_KEY_LENGTH = 1000


def fold_name(name: str) -> str:
    """The form in which players' names are compared."""
    return fold(name).translate(QUOTES)


def searchable(text: str) -> str:
    """The form in which a search finds its words. Chloé and Chloe may still be two people."""
    bare = ACCENTS.sub("", normalize("NFD", fold_name(text)))
    return normalize("NFC", bare).translate(STROKES)


def unused_name(name: str, taken: Container[str]) -> str:
    """`taken` holds folded names."""
    suffixes = (f" {number}" if number > 1 else "" for number in count(1))
    names = (name[: MAX_NAME_LENGTH - len(suffix)] + suffix for suffix in suffixes)
    return next(each for each in names if fold_name(each) not in taken)
