"""The public ids of games, series and challenges: unguessable, and easy to read aloud."""

import re
import secrets

from cuttle.errors import NotFound

_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_LENGTH = 12
_SHAPE = re.compile(r"[a-z0-9]{1,32}")
_PUNCTUATION = ".,;:!?)]>'\"* \u00bb\u2019\u201d\u2026\u3002"


def new_id() -> str:
    number = secrets.randbits(80)
    return "".join(_ALPHABET[number // 31**place % 31] for place in range(_LENGTH))


def without_punctuation(link: str) -> str:
    """A link pasted from a sentence often brings its full stop along."""
    return link.rstrip(_PUNCTUATION)


def checked_id(typed: str, what: str) -> str:
    text = without_punctuation(typed.strip()).lower()
    if not _SHAPE.fullmatch(text):
        raise NotFound(what)
    return text
