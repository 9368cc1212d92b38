"""The one reader of JSON from clients, over HTTP or a socket."""

import re
from typing import Any

import orjson

MAX_BYTES = 64 * 1024
MAX_DEPTH = 16

_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')
_ONE_KIND = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_NUL = re.compile(r"(?<!\\)(?:\\\\)*\\u0000")


def _is_too_deep(text: str) -> bool:
    """Each round takes away the innermost pairs of brackets."""
    brackets = _STRING.sub("", text).encode().translate(_ONE_KIND, _NOT_BRACKETS)
    for _ in range(MAX_DEPTH):
        brackets = brackets.replace(b"[]", b"")
    return bool(brackets)


def parse_json(text: str) -> Any:
    """Raises `ValueError` with the cause, also for text that no database could store."""
    try:
        value = orjson.loads(text)  # which refuses lone surrogates, NaN and infinite numbers
    except orjson.JSONDecodeError as error:
        raise ValueError(f"That is not valid JSON: {error.msg}.") from None
    if text.count("[") + text.count("{") > MAX_DEPTH and _is_too_deep(text):
        raise ValueError(f"JSON may be nested at most {MAX_DEPTH} deep.")
    if "\\u0000" in text and _NUL.search(text):
        raise ValueError("Text may not contain a NUL character.")
    return value
