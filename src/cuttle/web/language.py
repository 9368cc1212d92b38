"""Which language a request or a socket is answered in."""

import re

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from cuttle.i18n import in_language, languages

LANGUAGE_COOKIE = "cuttle_language"
LANGUAGE_COOKIE_SECONDS = 400 * 86400

_LONGEST_HEADER = 500
_WISH = re.compile(r"\s*([a-z]+)[\w-]*\s*(?:;\s*q\s*=\s*(\d(?:\.\d*)?)\s*)?")


def chosen_language(connection: HTTPConnection) -> str | None:
    """What was picked in this browser."""
    chosen = connection.cookies.get(LANGUAGE_COOKIE)
    return chosen if chosen in languages() else None


def browser_language(connection: HTTPConnection, default: str) -> str:
    """The one that Accept-Language likes best. Regions are ignored, so `de-AT` is German."""
    header = connection.headers.get("accept-language", "")[:_LONGEST_HEADER].lower()
    wishes = (each.groups("1") for each in map(_WISH.fullmatch, header.split(",")) if each)
    known = [(name, float(q)) for name, q in wishes if name in languages() and float(q)]
    return max(known, key=lambda wish: wish[1])[0] if known else default


class InReadersLanguage:
    """A socket's events inherit the language, since their tasks start from its connection."""

    def __init__(self, app: ASGIApp, default: str) -> None:
        self._app = app
        self._default = default

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        with in_language(
            chosen_language(connection) or browser_language(connection, self._default)
        ):
            await self._app(scope, receive, send)
