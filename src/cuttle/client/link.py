"""Requests and events to a site, signed with a token."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from http import HTTPStatus
from typing import Any

import aiohttp
import socketio

Json = dict[str, Any]

PATIENCE_SECONDS = 30
# Waiting and asking again may help with these.
_PASSING = ("unavailable", "internal", "signed_out")
_DEAD_TOKEN = (
    "The site does not accept the token in CUTTLE_TOKEN. It is mistyped or was revoked, or the"
    " account was suspended or has a new password. Make another at {url}/settings"
)


class ConnectError(Exception):
    """Something that only the bot's owner can put right."""


class Outage(Exception):
    """The site cannot be reached, for now."""


class Refused(Exception):
    """The site said no, usually because things had moved on."""


class Link:
    def __init__(self, url: str, token: str, session: aiohttp.ClientSession) -> None:
        self.url = url
        self._headers = {"Authorization": f"Bearer {token}"}
        self._session = session
        self._socket: Any = None

    async def request(self, method: str, path: str) -> Json:
        """Only a read waits out a rate limit. That on acts lasts minutes, while a clock runs."""
        while True:
            status, answer = await self._ask(method, path)
            if status == HTTPStatus.OK:
                return answer
            if status == HTTPStatus.UNAUTHORIZED:
                raise ConnectError(_DEAD_TOKEN.format(url=self.url))
            await _wait_or_raise(answer["error"], patient=method == "GET")

    async def _ask(self, method: str, path: str) -> tuple[int, Json]:
        try:
            # The token goes only where its owner said.
            async with self._session.request(
                method,
                self.url + path,
                headers=self._headers,
                allow_redirects=False,
                timeout=aiohttp.ClientTimeout(PATIENCE_SECONDS),
            ) as response:
                if moved := response.headers.get("Location"):
                    raise Outage(f"it redirects to {moved.removesuffix(path)}")
                is_json = response.content_type == "application/json"
                answer: Any = await response.json() if is_json else None
        except (aiohttp.ClientError, TimeoutError, ValueError) as error:
            raise Outage(str(error) or "it does not answer") from None
        match response.status, answer:
            case (HTTPStatus.OK, dict()) | (_, {"error": {"code": _, "message": _}}):
                return response.status, answer
        raise Outage(f"its answer ({response.status}) is not a Cuttle Club site's")

    @asynccontextmanager
    async def socket(self, hear: Callable[[str, Json], None]) -> AsyncIterator[asyncio.Event]:
        """Open the socket that `send` uses. The event is set when the site closes it."""
        closed = asyncio.Event()
        socket = self._socket = socketio.AsyncClient(
            reconnection=False, handle_sigint=False, http_session=self._session
        )
        socket.on("*", hear)
        socket.on("disconnect", lambda _reason: closed.set())
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                await socket.connect(
                    self.url, self._headers, transports=["websocket"], wait_timeout=None
                )
        except (socketio.exceptions.ConnectionError, TimeoutError) as error:
            await socket.disconnect()
            raise Outage(f"it refuses a WebSocket ({error or 'no answer'})") from None
        try:
            yield closed
        finally:
            await socket.disconnect()

    async def send(self, event: str, **payload: object) -> None:
        while True:
            try:
                answer = await self._socket.call(event, payload, timeout=PATIENCE_SECONDS)
            except socketio.exceptions.SocketIOError:
                raise Outage("it does not answer") from None
            if answer["ok"]:
                return
            await _wait_or_raise(answer["error"])


async def _wait_or_raise(error: Json, *, patient: bool = True) -> None:
    """Returns once a request that came too soon may be repeated."""
    if error["code"] in _PASSING:
        raise Outage(error["message"])
    if error["code"] != "rate_limited" or not patient:
        raise Refused(error["message"])
    await asyncio.sleep(error.get("retry_after") or 1)
