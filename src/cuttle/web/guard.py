"""What every request and socket passes first: origin, rate, size, security headers and the log."""

import re
import time
from collections import Counter
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import structlog
from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cuttle.accounts.limits import network_of
from cuttle.accounts.personal_tokens import PREFIX
from cuttle.cost import charge
from cuttle.errors import Forbidden, Invalid, Refusal, TooSoon
from cuttle.services.delivery.mail import UNSUBSCRIBE_PATH
from cuttle.settings import Settings
from cuttle.web.budgets import Budgets
from cuttle.web.failures import INTERNAL, error_response
from cuttle.web.json_input import MAX_BYTES, parse_json
from cuttle.web.token_bucket import TokenBucket

COOKIE = "cuttle_session"
SOCKETS_PER_ADDRESS = 1000
REQUESTS_PER_SECOND = 100
REQUESTS_IN_A_BURST = 1000
ADDRESSES_REMEMBERED = 10_000
# Reading files and compressing happen in threads, outside the meter.
SECONDS_PER_BYTE_SENT = 2e-8

_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_CROSS_SITE = Forbidden("cross_site")
_TOO_LARGE = Refusal("too_large", kilobytes=MAX_BYTES // 1024)
_TOO_MANY = TooSoon("rate_limited.requests", 1)
_UNLOGGED = re.compile(r"/healthz|/metrics|/assets/.*")

log = structlog.get_logger()


def address_of(scope: Scope) -> str:
    """Uvicorn has already put a trusted proxy's forwarded address here, and nobody else's."""
    return network_of(scope["client"][0]) if scope.get("client") else "unknown"


def credential_of(scope: Scope) -> str | None:
    """A personal token, or else the cookie. Any other `Authorization` may be a proxy's."""
    connection = HTTPConnection(scope)
    match connection.headers.get("authorization", "").split():
        case [scheme, token] if scheme.lower() == "bearer" and token.startswith(PREFIX):
            return token
    return connection.cookies.get(COOKIE)


def payer_of(scope: Scope, budgets: Budgets) -> tuple[str, int | None]:
    """The address and the user whose shares of the site's time a request or a socket uses."""
    return address_of(scope), budgets.user_of(credential_of(scope))


def origin_of(request: Request, settings: Settings) -> str:
    """Where links to this site begin. Those in mail never come from a request."""
    return settings.public_url or str(request.base_url).rstrip("/")


def is_https(scope: Scope, settings: Settings) -> bool:
    """A site behind a proxy that serves HTTPS may also be opened on a room's Wi-Fi, without it."""
    if scope["scheme"] in ("https", "wss"):
        return True
    return (settings.public_url or "").startswith("https:") and not _is_in_the_room(scope)


def _is_in_the_room(scope: Scope) -> bool:
    """Whether the browser says that its page came from this private address, over plain HTTP."""
    headers = Headers(scope=scope)
    own = f"http://{headers.get('host')}"
    page = headers.get("origin") or headers.get("referer", "")
    try:
        return (
            f"{page}/".startswith(f"{own}/") and ip_address(urlsplit(own).hostname or "").is_private
        )
    except ValueError:
        return False


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, budgets: Budgets) -> None:
        self._app = app
        self._budgets = budgets
        self._settings = settings
        self._sockets: Counter[str] = Counter()
        self._limited = settings.rate_limits == "on"
        self._allowance_of = lru_cache(ADDRESSES_REMEMBERED)(
            lambda _address: TokenBucket(REQUESTS_PER_SECOND, REQUESTS_IN_A_BURST)
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    def _is_cross_site(self, headers: Headers) -> bool:
        origin = headers.get("origin")
        if origin is None or origin == self._settings.public_url:
            return False
        try:
            return urlsplit(origin).netloc.lower() != headers.get("host", "?").lower()
        except ValueError:
            return True

    def _is_too_fast(self, scope: Scope) -> bool:
        counted = self._limited and not scope["path"].startswith("/assets/")
        return counted and not self._allowance_of(address_of(scope)).spend()

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        address = address_of(scope)
        crowded = self._limited and self._sockets[address] >= SOCKETS_PER_ADDRESS
        if crowded or self._is_too_fast(scope) or self._is_cross_site(Headers(scope=scope)):
            await send({"type": "websocket.close"})
            return
        self._sockets[address] += 1
        try:
            await self._app(scope, receive, send)
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, status = time.perf_counter(), None

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
                if is_https(scope, self._settings):
                    headers["Strict-Transport-Security"] = "max-age=31536000"
                # Browsers log an error for it on an insecure page, where they send no Sec-Fetch.
                if "sec-fetch-dest" in Headers(scope=scope):
                    headers["Cross-Origin-Opener-Policy"] = "same-origin"
            charge(len(message.get("body", b"")) * SECONDS_PER_BYTE_SENT)
            await send(message)

        try:
            await self._check_and_serve(Request(scope, receive), send_with_headers)
        except ClientDisconnect:
            return
        except Exception:
            log.exception("request failed", path=scope["path"])
            if status is None:
                await error_response(INTERNAL, 500)(scope, receive, send_with_headers)
        if not _UNLOGGED.fullmatch(scope["path"]):
            ms = round((time.perf_counter() - began) * 1000, 1)
            log.info("request", method=scope["method"], path=scope["path"], status=status, ms=ms)

    async def _check_and_serve(self, request: Request, send: Send) -> None:
        scope, receive = request.scope, request.receive
        if self._is_cross_site(request.headers):
            return await error_response(_CROSS_SITE)(scope, receive, send)
        if self._is_too_fast(scope):
            return await error_response(_TOO_MANY)(scope, receive, send)
        body = await _read_body(request)
        if body is None:
            return await error_response(_TOO_LARGE, 413)(scope, receive, send)
        try:
            return await self._budgets.general.run(
                *payer_of(scope, self._budgets), lambda: self._serve(request, body, send)
            )
        except TooSoon as refusal:
            return await error_response(refusal)(scope, receive, send)

    async def _serve(self, request: Request, body: bytes, send: Send) -> None:
        scope, receive = request.scope, request.receive
        try:
            # To unsubscribe, mail programs post a form (RFC 8058), which nothing reads.
            if body and scope["path"] != UNSUBSCRIBE_PATH:
                parse_json(body.decode())
        except UnicodeError:
            return await error_response(Invalid("invalid.encoding"), 400)(scope, receive, send)
        except ValueError as error:
            refusal = Invalid("invalid", detail=str(error))
            return await error_response(refusal, 400)(scope, receive, send)
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, receive_again, send)


async def _read_body(request: Request) -> bytes | None:
    """None as soon as it is known to be too large."""
    if int(request.headers.get("content-length", 0)) > MAX_BYTES:
        return None
    body = b""
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_BYTES:
            return None
    return body
