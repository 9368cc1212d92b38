"""The public ids of games, series and challenges: unguessable, and easy to read aloud."""

import re
import secrets

from cuttle.errors import NotFound

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_LENGTH = 12
_SHAPE = re.compile(r"[a-z0-9]{1,32}")


def new_id() -> str:
    number = secrets.randbits(80)
    return "".join(_ALPHABET[number // 31**place % 31] for place in range(_LENGTH))


def checked_id(typed: str, what: str) -> str:
    text = typed.strip().lower()
    if not _SHAPE.fullmatch(text):
        raise NotFound(what)
    return text
