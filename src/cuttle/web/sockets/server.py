"""The Socket.IO server, which is the hub's transport to its sockets."""

import asyncio
import re
from collections.abc import Iterable
from functools import partial
from typing import Any

import engineio
import orjson
import socketio
import structlog
from socketio.packet import ACK, EVENT
from starlette.types import Message, Receive, Scope, Send

from cuttle.app import App
from cuttle.cost import charge
from cuttle.errors import Refusal, TooSoon
from cuttle.web.budgets import Budgets
from cuttle.web.failures import INTERNAL, error_body
from cuttle.web.guard import address_of, credential_of, payer_of
from cuttle.web.json_input import MAX_BYTES, parse_json
from cuttle.web.sockets.events import Caller
from cuttle.web.sockets.session import Session

# A connection that died silently is noticed within their sum.
PING_SECONDS = 20
PONG_SECONDS = 10
# Reading an event of up to this many characters costs next to nothing.
SHORT_MESSAGE = 1000
# A socket's handshake and its leaving, which happen outside the meter.
SOCKET_SECONDS = 0.004

# An event as clients ordinarily frame it, with the id of its acknowledgement.
_PLAIN_EVENT = re.compile(rf"{engineio.packet.MESSAGE}{EVENT}([0-9]{{0,15}})(\[.*)", re.DOTALL)

log = structlog.get_logger()


class _Json:
    @staticmethod
    def dumps(value: object, **_: object) -> str:
        return orjson.dumps(value).decode()

    @staticmethod
    def loads(text: str) -> Any:
        """Unreadable input becomes its own error, so that its sender is still answered."""
        try:
            return parse_json(text)
        except ValueError as error:
            return ValueError(str(error))


class _TransportJson(_Json):
    @staticmethod
    def loads(text: str) -> str:
        """Engine.IO tries every message as JSON. Here each is a Socket.IO packet instead."""
        return text


class SocketServer(socketio.AsyncServer):  # type: ignore[misc]
    """Rooms and fan-out belong to the hub, so this uses neither rooms nor a Redis manager."""

    app: App

    def __init__(self, budgets: Budgets) -> None:
        super().__init__(
            async_mode="asgi",
            transports=["websocket"],
            cors_allowed_origins=[],  # `Guard` has checked the origin
            max_http_buffer_size=MAX_BYTES,
            ping_interval=PING_SECONDS,
            ping_timeout=PONG_SECONDS,
            monitor_clients=False,  # each socket has a time-out of its own
            json=_Json,
        )
        engineio.packet.Packet.json = _TransportJson
        self._budgets = budgets
        self._sessions: dict[str, Session] = {}
        self._answering: set[asyncio.Task[None]] = set()
        self.on("connect", self._on_connect)
        self.on("disconnect", self._on_disconnect)

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Plain events go straight to their session: Engine.IO would add a task and a timer."""

        async def receive_the_rest() -> Message:
            while True:
                message = await receive()
                text, session = message.get("text") or "", self._sessions.get(scope.get("sid", ""))
                event = len(text) <= SHORT_MESSAGE and _PLAIN_EVENT.fullmatch(text)
                if not (session and event):
                    return message
                ack_id, data = event.groups()
                self._begin_answer(session, int(ack_id) if ack_id else None, _Json.loads(data))
                await asyncio.sleep(0)  # a flood must not hold the loop

        await self.handle_request(scope, receive_the_rest, send)

    async def _on_connect(self, sid: str, environ: dict[str, Any], _auth: object = None) -> None:
        token = credential_of(environ["asgi.scope"])
        charge(SOCKET_SECONDS)
        try:
            socket = await self.app.connections.add(sid, token)
        except Refusal as refusal:
            raise _turned_away(refusal) from None
        except Exception:
            log.exception("socket not admitted")
            raise _turned_away(INTERNAL) from None
        if token and socket.user_id is not None:
            self._budgets.note_sign_in(token, socket.user_id)
        address = address_of(environ["asgi.scope"])
        caller = Caller(self.app, socket)
        self._sessions[sid] = Session(caller, environ["asgi.send"], self._budgets, address)
        environ["asgi.scope"]["sid"] = sid

    async def _on_disconnect(self, sid: str, _reason: object = None) -> None:
        if session := self._sessions.pop(sid, None):
            self.app.tasks.spawn(session.end())

    async def _handle_eio_message(self, eio_sid: str, data: str | bytes) -> None:
        """Connecting, or reading a long message, waits its turn and holds the socket up."""
        read = partial(super()._handle_eio_message, eio_sid, data)
        if len(data) <= SHORT_MESSAGE and data[:1] == str(EVENT):
            await read()
        elif environ := self.environ.get(eio_sid):
            payer = payer_of(environ["asgi.scope"], self._budgets)
            try:
                await self._budgets.general.run(*payer, read)
            except TooSoon:
                await self.eio.disconnect(eio_sid)

    async def _handle_event(
        self, eio_sid: str, namespace: str | None, id: int | None, data: object
    ) -> None:
        # In place of the library's dispatch, which leaves unknown events and failures unanswered,
        # and would take an event named "disconnect" for the real thing.
        session = self._sessions.get(self.manager.sid_from_eio_sid(eio_sid, namespace or "/"))
        if session is not None:
            self._begin_answer(session, id, data)

    def _begin_answer(self, session: Session, ack_id: int | None, message: object) -> None:
        task = asyncio.create_task(self._answer(session, ack_id, message))
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)

    async def _answer(self, session: Session, ack_id: int | None, message: object) -> None:
        answer = await session.answer(message)
        if ack_id is not None:
            await session.send(_frame(f"{ACK}{ack_id}", [answer]))
        if session.flooding:
            await session.send_close()

    async def finish_answering(self, seconds: float) -> None:
        if self._answering:
            await asyncio.wait(self._answering, timeout=seconds)

    async def deliver(self, socket_ids: Iterable[str], event: str, payload: object) -> None:
        """Encodes once, however many sockets there are."""
        frame = _frame(str(EVENT), [event, payload])
        for socket_id in list(socket_ids):
            if session := self._sessions.get(socket_id):
                await session.send(frame)

    async def close_socket(self, socket_id: str) -> None:
        await self.disconnect(socket_id)


def _turned_away(refusal: Refusal) -> Exception:
    details = error_body(refusal)["error"]
    error: Exception = socketio.exceptions.ConnectionRefusedError(refusal.message, details)
    return error


def _frame(head: str, arguments: list[object]) -> str:
    return f"{engineio.packet.MESSAGE}{head}{_Json.dumps(arguments)}"
