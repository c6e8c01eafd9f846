"""Reading text as people mean it."""

import unicodedata

MAX_NAME_LENGTH = 40


def plain(text: str) -> str:
    """Full-width forms made ordinary, without invisible marks or spare spaces."""
    normal = unicodedata.normalize("NFKC", text)
    return " ".join("".join(c for c in normal if unicodedata.category(c) != "Cf").split())


def fold(name: str) -> str:
    """The form in which names are compared."""
    return plain(plain(name).casefold())


def first_line(error: BaseException | None) -> str:
    """A database's error goes on to quote the statement, and what was in it."""
    return str(error).strip().partition("\n")[0]
