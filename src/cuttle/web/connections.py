"""Uvicorn's connections, with limits on what a slow or silent client can hold."""

import asyncio
import socket

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from cuttle.web.json_input import MAX_BYTES

# More than the longest game's history, so only a client that has stopped reading gets there.
MAX_UNREAD_BYTES = 512 * 1024
MAX_HEADER_BYTES = 64 * 1024
REQUEST_SECONDS = 20
# A load balancer answers 502 if the site closes a connection just as it is reused. Common ones
# keep theirs for 60 to 600 s, so the site waits longer.
KEEP_ALIVE_SECONDS = 620
ANSWER_SECONDS = 120


class TimedHttp(HttpToolsProtocol):
    """Closes a connection whose request is never finished, or whose answer is never read."""

    _timer: asyncio.TimerHandle | None = None
    _receiving = False
    _header_bytes: int | None = 0  # None while a body is arriving

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._expect_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self._close_in(None)
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._expect_request()
        if self._header_bytes is not None:
            self._header_bytes += len(data)
        super().data_received(data)
        if (self._header_bytes or 0) > MAX_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")

    def on_message_begin(self) -> None:
        self._expect_request()
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._header_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._receiving = False
        self._close_in(ANSWER_SECONDS + KEEP_ALIVE_SECONDS)
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._receiving = False
        self._close_in(None)
        super().handle_websocket_upgrade()

    def _expect_request(self) -> None:
        if not self._receiving:
            self._receiving, self._header_bytes = True, 0
            self._close_in(REQUEST_SECONDS)

    def _close_in(self, seconds: float | None) -> None:
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self.loop.call_later(seconds, self.transport.abort) if seconds else None


class ImpatientWebSocket(WebSocketsSansIOProtocol):
    """Drops a client that stops reading, where uvicorn would wait and let its queue grow."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.transport.set_write_buffer_limits(MAX_UNREAD_BYTES)
        # Left to itself, the kernel would hold megabytes more.
        raw = self.transport.get_extra_info("socket")
        raw.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, MAX_BYTES)

    def pause_writing(self) -> None:
        self.transport.abort()
