"""One socket's events: limited, checked, run in order, and always answered."""

import asyncio
from contextlib import nullcontext, suppress
from typing import Any

import structlog
from pydantic import ValidationError
from starlette.types import Send

from cuttle.errors import Invalid, Refusal, TooSoon
from cuttle.web.budgets import Budgets
from cuttle.web.context import signed_out
from cuttle.web.failures import INTERNAL, error_body, invalid_input
from cuttle.web.sockets.events import EVENTS, Answer, Caller, ClientEvent
from cuttle.web.token_access import require_open_to_tokens
from cuttle.web.token_bucket import TokenBucket

EVENTS_PER_SECOND = 30
EVENTS_IN_A_BURST = 200
MAX_UNANSWERED = 100
# What a running clock depends on. These never wait behind a person's or an address's other work.
CLOCK_EVENTS = ("game:move", "socket:ping")

log = structlog.get_logger()


class Session:
    __slots__ = (
        *("_address", "_bucket", "_budgets", "_send", "_turn", "_unanswered"),
        *("caller", "flooding"),
    )

    def __init__(self, caller: Caller, send: Send, budgets: Budgets, address: str) -> None:
        self.caller = caller
        #: It goes on sending what is refused, and should be closed.
        self.flooding = False
        self._send = send
        self._budgets = budgets
        self._address = address
        self._turn = asyncio.Lock()
        self._unanswered = 0
        self._bucket = TokenBucket(EVENTS_PER_SECOND, EVENTS_IN_A_BURST)

    async def send(self, frame: str) -> None:
        """Straight to the connection, which never makes us wait, and past Engine.IO's queue."""
        with suppress(OSError, RuntimeError):  # it has just closed
            await self._send({"type": "websocket.send", "text": frame})

    async def send_close(self) -> None:
        with suppress(OSError, RuntimeError):
            await self._send({"type": "websocket.close"})

    async def answer(self, message: object) -> dict[str, Any]:
        """`message` should be `[name, payload]`. If it was unreadable, it is the reason why."""
        self._unanswered += 1
        try:
            self._count_event()
            return {"ok": True, **(await self._run_in_turn(message) or {})}
        except Refusal as refusal:
            return {"ok": False, **error_body(refusal)}
        except Exception:
            log.exception("event failed")
            return {"ok": False, **error_body(INTERNAL)}
        finally:
            self._unanswered -= 1

    def _count_event(self) -> None:
        limited = self.caller.app.site.limited
        if (limited and not self._bucket.spend()) or self._unanswered > MAX_UNANSWERED:
            self.flooding = limited and not self._budgets.may_refuse(self._address)
            raise TooSoon("rate_limited.events", 1)

    async def _run_in_turn(self, message: object) -> Answer:
        name, *arguments = message if isinstance(message, list) and message else [None]
        event = EVENTS.get(name) if isinstance(name, str) else None
        budget = self._budgets.moves if name in CLOCK_EVENTS else self._budgets.general

        async def run() -> Answer:
            if isinstance(message, ValueError):
                raise Invalid("invalid", detail=str(message))
            if event is None:
                raise Invalid("unknown_event")
            if self.caller.socket.by_token:
                require_open_to_tokens(str(name))
                await self.caller.app.connections.note_token_use(self.caller.socket)
            return await self._run(event, arguments)

        async with self._turn if event and event.in_turn else nullcontext():
            return await budget.run(self._address, self.caller.socket.user_id, run)

    async def _run(self, event: ClientEvent, arguments: list[Any]) -> Answer:
        if not event.public and self.caller.socket.user_id is None:
            raise signed_out()
        payload = arguments[0] if arguments and arguments[0] is not None else {}
        try:
            asked = event.payload.model_validate(payload)
        except ValidationError as error:
            raise invalid_input(error.errors()) from None
        return await event.handler(self.caller, asked)

    async def end(self) -> None:
        """The socket has closed. What it had already sent is dealt with first."""
        async with self._turn:
            app, socket = self.caller.app, self.caller.socket
            app.lobby.unwatch(socket.id)
            app.connections.remove(socket)
