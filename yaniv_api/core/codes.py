"""Short codes that people read aloud and type."""

import secrets

from yaniv_api.core.text import plain

# Its 32 letters divide a byte's values evenly.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOKALIKES = str.maketrans("OIL", "011", " -")


def new_code(length: int = 8) -> str:
    return "".join(ALPHABET[byte % len(ALPHABET)] for byte in secrets.token_bytes(length))


def read_code(typed: str) -> str:
    return plain(typed).upper().translate(LOOKALIKES)
