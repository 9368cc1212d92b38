"""One socket's events: limited, checked, run in order, and always answered."""

import asyncio
from contextlib import suppress
from typing import Any

import structlog
from pydantic import ValidationError
from starlette.types import Send

from cuttle.errors import Invalid, Refusal, TooSoon
from cuttle.web.context import signed_out
from cuttle.web.failures import INTERNAL, error_body, invalid_input
from cuttle.web.sockets.events import EVENTS, Answer, Caller
from cuttle.web.token_bucket import TokenBucket

EVENTS_PER_SECOND = 30
EVENTS_IN_A_BURST = 200
MAX_UNANSWERED = 100

log = structlog.get_logger()


class Session:
    __slots__ = ("_bucket", "_send", "_turn", "_unanswered", "caller")

    def __init__(self, caller: Caller, send: Send) -> None:
        self.caller = caller
        self._send = send
        self._turn = asyncio.Lock()
        self._unanswered = 0
        self._bucket = TokenBucket(EVENTS_PER_SECOND, EVENTS_IN_A_BURST)

    async def send(self, frame: str) -> None:
        """Straight to the connection, which never makes us wait, and past Engine.IO's queue."""
        with suppress(OSError, RuntimeError):  # it has just closed
            await self._send({"type": "websocket.send", "text": frame})

    async def answer(self, message: object) -> dict[str, Any]:
        """`message` should be `[name, payload]`. If it was unreadable, it is the reason why."""
        self._unanswered += 1
        try:
            self._count_event()
            return {"ok": True, **(await self._run(message) or {})}
        except Refusal as refusal:
            return {"ok": False, **error_body(refusal)}
        except Exception:
            log.exception("event failed")
            return {"ok": False, **error_body(INTERNAL)}
        finally:
            self._unanswered -= 1

    def _count_event(self) -> None:
        spent = self.caller.app.site.limited and not self._bucket.spend()
        if spent or self._unanswered > MAX_UNANSWERED:
            raise TooSoon("rate_limited.events", 1)

    async def _run(self, message: object) -> Answer:
        if isinstance(message, ValueError):
            raise Invalid("invalid", detail=str(message))
        name, *arguments = message if isinstance(message, list) and message else [None]
        event = EVENTS.get(name) if isinstance(name, str) else None
        if event is None:
            raise Invalid("unknown_event")
        if not event.public and self.caller.socket.user_id is None:
            raise signed_out()
        payload = arguments[0] if arguments and arguments[0] is not None else {}
        try:
            asked = event.payload.model_validate(payload)
        except ValidationError as error:
            raise invalid_input(error.errors()) from None
        if not event.in_turn:
            return await event.handler(self.caller, asked)
        async with self._turn:
            return await event.handler(self.caller, asked)

    async def end(self) -> None:
        """The socket has closed. What it had already sent is dealt with first."""
        async with self._turn:
            app, socket = self.caller.app, self.caller.socket
            app.lobby.unwatch(socket.id)
            app.connections.remove(socket)
