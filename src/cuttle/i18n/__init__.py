"""The text that the server writes itself: refusals, mail, push and link previews.

A language is a folder of JSON files, in the format of docs/translating.md. `text` speaks English
unless it is called inside `in_language`, as all is that answers a request or a socket.
"""

import json
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.numbers import format_decimal

Message = str | dict[str, str]

ENGLISH = "en"
FOLDER = Path(__file__).parent
#: `{name}`, `{name:form}` or `{name|one=…|other=…}`.
PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+)|\|([^{}]+))?\}")

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
_UNITS = (("days", 86400), ("hours", 3600), ("minutes", 60), ("seconds", 1))
_language = ContextVar("language", default=ENGLISH)
_locale = cache(Locale.parse)


@cache
def languages() -> list[str]:
    """English first."""
    return [ENGLISH, *sorted({file.parent.name for file in FOLDER.glob("*/*.json")} - {ENGLISH})]


@cache
def catalogue(language: str = ENGLISH) -> dict[str, Message]:
    files = sorted((FOLDER / language).glob("*.json"))
    return {key: each for file in files for key, each in json.loads(file.read_bytes()).items()}


def current_language() -> str:
    return _language.get()


@contextmanager
def in_language(language: str | None) -> Iterator[None]:
    """English stands in for a language that the site does not have."""
    token = _language.set(language if language and language in languages() else ENGLISH)
    try:
        yield
    finally:
        _language.reset(token)


def choices_in(written: str) -> dict[str, str]:
    """`one=day|other=days`, as a mapping."""
    return dict(choice.partition("=")[::2] for choice in written.split("|"))


def _plural(forms: Mapping[str, str], count: float, language: str) -> str:
    if (exact := f"={count}") in forms:
        return forms[exact]
    return forms.get(_locale(language).plural_form(count), forms["other"])


def _isolated(words: str) -> str:
    """Keeps a Hebrew or Arabic name from drawing what stands beside it into its own order.

    Several lines are left alone: they may end in a link, which a mark would become part of.
    """
    needed = _RIGHT_TO_LEFT.search(words) and "\n" not in words
    return f"\u2068{words}\u2069" if needed else words


def text(key: str, /, **params: Any) -> str:
    language = current_language() if key in catalogue(current_language()) else ENGLISH
    message = catalogue(language)[key]
    if isinstance(message, dict):
        message = _plural(message, params["count"], language)

    def fill(placeholder: re.Match[str]) -> str:
        name, form, choices = placeholder.groups()
        value = params[name]
        if choices:
            forms = choices_in(choices)
            return forms["other"] if isinstance(value, str) else _plural(forms, value, language)
        if form == "duration":
            return spell_duration(value)
        if isinstance(value, float):
            return format_decimal(value, locale=_locale(language), group_separator=False)
        return _isolated(str(value))

    return PLACEHOLDER.sub(fill, message)


def list_of(items: Sequence[str]) -> str:
    """As in "A, B, and C"."""
    return format_list(list(map(_isolated, items)), locale=_locale(current_language()))


def spell_duration(seconds: float) -> str:
    """Round up to the largest unit of which there are at least two."""
    for unit, length in _UNITS:
        if seconds >= 2 * length:
            return text(f"duration.{unit}", count=math.ceil(seconds / length))
    return text("duration.seconds", count=1)
