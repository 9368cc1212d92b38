"""The text that the server writes itself: refusals, mail, push and link previews.

A language is a folder of JSON files, one for each area. A message is a whole sentence with
`{placeholders}`, or its plural forms, chosen by `count`. `{seconds:duration}` spells a duration.
"""

import json
import math
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60), ("seconds", 1))


@cache
def catalogue() -> dict[str, str | dict[str, str]]:
    files = sorted(Path(__file__).with_name("en").glob("*.json"))
    return {key: each for file in files for key, each in json.loads(file.read_bytes()).items()}


class _Formatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> Any:
        if format_spec == "duration":
            return spell_duration(value)
        return super().format_field(value, format_spec)


def text(key: str, /, **params: object) -> str:
    message = catalogue()[key]
    if isinstance(message, dict):
        message = message["one" if params["count"] == 1 else "other"]
    return _Formatter().format(message, **params)


def spell_duration(seconds: float) -> str:
    """Round up to the largest unit of which there are at least two."""
    for unit, length in _UNITS:
        if seconds >= 2 * length:
            return text(f"duration.{unit}", count=math.ceil(seconds / length))
    return text("duration.seconds", count=1)
