"""A bare Socket.IO connection, which can do what a library's will not: snap, or stop reading."""

import asyncio
import itertools
import json
import re
import socket
from urllib.parse import urlsplit

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.support.player import PATIENCE

# Small, so that what a client leaves unread piles up at the server.
RECEIVE_BUFFER = 16 * 1024

_PACKET = re.compile(r"(4\d|\d)(\d*)(.*)", re.DOTALL)
_OPEN, _PING, _CONNECTED, _EVENT, _ACK = "0", "2", "40", "42", "43"
_FAILURES = (OSError, WebSocketException)


class LineDown(Exception):
    """The connection was refused, or has ended."""


class Line:
    """`async with Line(url, cookies, listener)`; `listener(event, payload)` hears every event."""

    def __init__(self, url, cookies, listener=lambda event, payload: None):
        self._address = urlsplit(url)
        self._cookie = "; ".join(f"{name}={value}" for name, value in cookies.items())
        self._listener = listener
        self._numbers = itertools.count(1)
        self._answers = {}

    async def __aenter__(self):
        raw = socket.socket()
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, RECEIVE_BUFFER)
        try:
            raw.connect((self._address.hostname, self._address.port))
            self._socket = await connect(
                f"ws://{self._address.netloc}/socket.io/?EIO=4&transport=websocket",
                sock=raw,
                additional_headers={"Cookie": self._cookie},
                compression=None,
                open_timeout=PATIENCE,
                ping_interval=None,
            )
        except _FAILURES as error:
            raw.close()
            raise LineDown from error
        admitted = self._answers[0] = asyncio.Future()
        self._reading = asyncio.create_task(self._read())
        try:
            await self.wait_for(admitted)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_):
        self.snap()
        await self._reading

    def snap(self):
        """Vanish with no goodbye."""
        self._socket.transport.abort()

    def stop_reading(self):
        self._socket.transport.pause_reading()

    async def send(self, event, **payload):
        """Return the future of its acknowledgement."""
        number = next(self._numbers)
        answer = self._answers[number] = asyncio.Future()
        try:
            await self._socket.send(f"{_EVENT}{number}{json.dumps([event, payload])}")
        except _FAILURES as error:
            raise LineDown from error
        return answer

    async def call(self, event, **payload):
        return await self.wait_for(await self.send(event, **payload))

    async def wait_for(self, future, seconds=None):
        """The future's result, or None after `seconds`. Raises as soon as the line is down."""
        await asyncio.wait([future, self._reading], timeout=seconds, return_when="FIRST_COMPLETED")
        if future.done():
            return future.result()
        if self._reading.done():
            raise LineDown
        return None

    async def _read(self):
        try:
            async for text in self._socket:
                kind, number, body = _PACKET.fullmatch(text).groups()
                if kind == _OPEN:
                    await self._socket.send(_CONNECTED)
                elif kind == _PING:
                    await self._socket.send("3")
                elif kind == _CONNECTED:
                    self._answers.pop(0).set_result(True)
                elif kind == _ACK:
                    self._answers.pop(int(number)).set_result(json.loads(body)[0])
                elif kind == _EVENT:
                    self._listener(*json.loads(body))
                else:  # refused or dismissed
                    return
        except _FAILURES:
            return
