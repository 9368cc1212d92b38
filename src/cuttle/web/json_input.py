"""The one reader of JSON from clients, over HTTP or a socket."""

import re
from itertools import accumulate
from typing import Any

import orjson

MAX_BYTES = 64 * 1024
MAX_DEPTH = 16

_STRING = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"')
_BRACKET = re.compile(r"[][{}]")
_NUL = re.compile(r"(?<!\\)(?:\\\\)*\\u0000")


def _depth(text: str) -> int:
    brackets = _BRACKET.findall(_STRING.sub("", text))
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


def parse_json(text: str) -> Any:
    """Raises `ValueError` with the cause, also for text that no database could store."""
    try:
        value = orjson.loads(text)  # which refuses lone surrogates, NaN and infinite numbers
    except orjson.JSONDecodeError as error:
        raise ValueError(f"That is not valid JSON: {error.msg}.") from None
    if text.count("[") + text.count("{") > MAX_DEPTH and _depth(text) > MAX_DEPTH:
        raise ValueError(f"JSON may be nested at most {MAX_DEPTH} deep.")
    if "\\u0000" in text and _NUL.search(text):
        raise ValueError("Text may not contain a NUL character.")
    return value
