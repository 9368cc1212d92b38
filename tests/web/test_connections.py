"""What a slow client can hold, and what a socket hears when it cannot be let in."""

import asyncio
import contextlib
import socket
from unittest.mock import patch

import pytest
import socketio
import uvicorn

from cuttle.web import connections
from tests.support.player import PATIENCE
from tests.support.service import HOST

REQUEST = b"GET / HTTP/1.1\r\nHost: club.test\r\n\r\n"


async def answer(scope, receive, send):
    while (await receive()).get("more_body"):
        pass
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


@pytest.fixture
async def connection(monkeypatch):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.3)
    config = uvicorn.Config(
        answer, http=connections.TimedHttp, lifespan="off", log_config=None, timeout_keep_alive=600
    )
    server = uvicorn.Server(config)
    monkeypatch.setattr(server, "capture_signals", contextlib.nullcontext)
    with socket.create_server((HOST, 0)) as listener:
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        serving = asyncio.create_task(server.serve([listener]))
        yield reader, writer
        writer.close()
        server.should_exit = True
        await serving


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        REQUEST[:-2],
        b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{",
        REQUEST + b"GET /",
        REQUEST[:-2] + b"Cookie: " + b"x" * 100_000,
    ],
    ids=["nothing", "headers", "body", "second request", "endless header"],
)
async def test_a_request_that_is_never_finished_is_closed(connection, sent):
    reader, writer = connection
    writer.write(sent)
    with contextlib.suppress(ConnectionResetError):
        await asyncio.wait_for(reader.read(), PATIENCE)
    assert reader.at_eof() or reader.exception()


async def test_a_connection_between_requests_is_kept(connection):
    reader, writer = connection
    for _ in range(2):
        writer.write(REQUEST)
        assert b" 204 " in await reader.readuntil(b"\r\n\r\n")
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(reader.read(), 2 * connections.REQUEST_SECONDS)


@pytest.mark.sqlite_only
async def test_an_unexpected_error_in_letting_a_socket_in_is_answered(steps):
    visitor = steps.visitor()
    with (
        patch.object(steps.app.connections, "add", side_effect=KeyError("a bug")),
        pytest.raises(socketio.exceptions.ConnectionError, match='"code":"internal"'),
    ):
        await visitor.connect()
    assert "a bug" in steps.log.pop()["exception"]
    assert (await visitor.connect()).connected
