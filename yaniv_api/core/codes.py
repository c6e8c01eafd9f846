"""Short codes that people read aloud and type."""

from django.utils.crypto import get_random_string

from yaniv_api.core.text import plain

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011", " -")


def new_code(length: int = 8) -> str:
    return get_random_string(length, ALPHABET)


def read_code(typed: str) -> str:
    return plain(typed).upper().translate(LOOKALIKES)
