"""A Socket.IO client that calls an ASGI application directly, with no network."""

import asyncio
import itertools
import json
import re

import socketio

from tests.support.player import PATIENCE

_FRAME = re.compile(r"4(\d)(\d*)(.*)", re.DOTALL)
UPGRADE = {"connection": "upgrade", "upgrade": "websocket"}
CONNECT, DISCONNECT, EVENT, ACK, CONNECT_ERROR = "01234"


class LocalSocket:
    """`receive(event, payload)` hears the server's events, and "disconnect"."""

    def __init__(self, asgi, receive):
        self.connected = False
        self._asgi = asgi
        self._receive = receive
        self._to_server = asyncio.Queue()
        self._ids = itertools.count()
        self._answers = {}

    async def connect(self, host, headers):
        scope = {
            "type": "websocket",
            "scheme": "ws",
            "path": "/socket.io/",
            "query_string": b"EIO=4&transport=websocket",
            "client": ("127.0.0.1", 1),
            "headers": [
                (name.lower().encode(), value.encode())
                for name, value in {"host": host, **UPGRADE, **headers}.items()
            ],
        }
        self._to_server.put_nowait({"type": "websocket.connect"})
        self._serving = asyncio.create_task(self._asgi(scope, self._to_server.get, self._hear))
        async with asyncio.timeout(PATIENCE):
            await self._ask(f"4{CONNECT}", CONNECT)

    async def call(self, event, payload, timeout=None):
        number = next(self._ids)
        async with asyncio.timeout(timeout):
            return await self._ask(f"4{EVENT}{number}{json.dumps([event, payload])}", number)

    async def disconnect(self):
        self.connected = False
        self._to_server.put_nowait({"type": "websocket.disconnect"})
        await self._serving

    def _send(self, text):
        self._to_server.put_nowait({"type": "websocket.receive", "text": text})

    async def _ask(self, text, key):
        answer = self._answers[key] = asyncio.get_running_loop().create_future()
        self._send(text)
        return await answer

    async def _hear(self, message):
        text = message.get("text") or ""
        if text == "2":  # Engine.IO's ping
            self._send("3")
        elif message["type"] == "websocket.close":
            self._closed("The server closed the socket.")
        elif frame := _FRAME.fullmatch(text):
            kind, number, data = frame.groups()
            if kind == CONNECT:
                self.connected = True
                self._answers.pop(CONNECT).set_result(None)
            elif kind == EVENT:
                self._receive(*json.loads(data))
            elif kind == ACK:
                self._answers.pop(int(number)).set_result(json.loads(data)[0])
            elif kind in (DISCONNECT, CONNECT_ERROR):
                self._closed(data)

    def _closed(self, reason):
        if refused := self._answers.pop(CONNECT, None):
            refused.set_exception(socketio.exceptions.ConnectionError(reason))
        if self.connected:
            self.connected = False
            self._receive("disconnect", reason)
        self._to_server.put_nowait({"type": "websocket.disconnect"})
