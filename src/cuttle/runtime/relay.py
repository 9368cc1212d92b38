"""Hints between processes, over Redis. Any of them may be lost, and nothing waits for one.

Each game, tournament and person has a channel, so a process hears only of those that it holds.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any, NamedTuple
from urllib.parse import parse_qs, urlsplit

import orjson
import structlog
from redis.asyncio import Redis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import AuthenticationError, RedisError, ResponseError

from cuttle.errors import SetupError

BACKLOG = 10_000
TIMEOUT_SECONDS = 2.0
RETRY_SECONDS = 0.5

log = structlog.get_logger()


class Hint(NamedTuple):
    topic: str
    id: str
    details: dict[str, Any]


def _client(url: str) -> Redis:
    client: Redis = Redis.from_url(
        url, protocol=2, socket_timeout=TIMEOUT_SECONDS, socket_connect_timeout=TIMEOUT_SECONDS
    )
    return client


async def check_redis(url: str) -> None:
    """Refuse what waiting cannot mend. A Redis that is only down is tried again while serving."""
    try:
        async with _client(url) as client, asyncio.timeout(2 * TIMEOUT_SECONDS):
            await client.publish("cuttle:check", "")
    except (AuthenticationError, ResponseError, ValueError) as error:
        raise SetupError(f"Cannot use the Redis in CUTTLE_REDIS_URL: {error}") from None
    except (TypeError, AttributeError):
        # The library hands every option to its connection, as a keyword and unchecked.
        names = ", ".join(parse_qs(urlsplit(url).query, keep_blank_values=True))
        raise SetupError(
            f"CUTTLE_REDIS_URL has an option that Redis's client does not take, among: {names}."
        ) from None
    except (RedisError, OSError):
        return


def _take_all(queue: asyncio.Queue[Any]) -> list[Any]:
    return [queue.get_nowait() for _ in range(queue.qsize())]


async def _send_all(connection: AbstractConnection, queue: asyncio.Queue[Any]) -> int:
    """Wait for a command, send it with any others that are waiting, and return how many."""
    commands = [await queue.get(), *_take_all(queue)]
    packed = b"".join(connection.pack_commands(commands))
    await connection.send_packed_command(packed, check_health=False)
    return len(commands)


async def _keep_sending(connection: AbstractConnection, queue: asyncio.Queue[Any]) -> None:
    while connection.is_connected:  # a send that is just ending can swallow a cancellation
        await _send_all(connection, queue)


async def _next_reply(connection: AbstractConnection) -> Any:
    """After a silence it pings, which finds a Redis that has hung or vanished with no goodbye."""
    reply = await connection.read_response(timeout=TIMEOUT_SECONDS, push_request=True)
    if reply is None:
        await connection.send_command("PING", check_health=False)
        reply = await connection.read_response(push_request=True)
    return reply


class Relay:
    """With no Redis, nothing is sent or heard."""

    def follow(self, topic: str, topic_id: object = "") -> None: ...

    def unfollow(self, topic: str, topic_id: object = "") -> None: ...

    def send(self, topic: str, topic_id: object = "", /, **details: object) -> None: ...


class RedisRelay(Relay):
    """It uses the client's bare connections, which cost far less a message than its `PubSub`."""

    def __init__(self, url: str) -> None:
        self._pool = _client(url).connection_pool
        # A URL made for another program may ask for replies in another form.
        self._pool.connection_kwargs.update(protocol=2, decode_responses=False)
        # Channels span all of a server's numbered databases, so sites that share one differ here.
        self._prefix = f"cuttle:{self._pool.connection_kwargs.get('db', 0)}:"
        self._origin = secrets.token_hex(8).encode()
        self._outbox: asyncio.Queue[tuple[str, str, bytes]] = asyncio.Queue(BACKLOG)
        self._inbox: asyncio.Queue[Hint] = asyncio.Queue(BACKLOG)
        self._channels: set[str] = set()
        self._changes: asyncio.Queue[tuple[str, str]] | None = None  # while connected
        self._failing = False
        self._refusing = False

    def follow(self, topic: str, topic_id: object = "") -> None:
        if (channel := self._channel(topic, topic_id)) not in self._channels:
            self._channels.add(channel)
            self._change("SUBSCRIBE", channel)

    def unfollow(self, topic: str, topic_id: object = "") -> None:
        if (channel := self._channel(topic, topic_id)) in self._channels:
            self._channels.remove(channel)
            self._change("UNSUBSCRIBE", channel)

    def send(self, topic: str, topic_id: object = "", /, **details: object) -> None:
        if not self._outbox.full():
            message = self._origin + orjson.dumps(details)
            self._outbox.put_nowait(("PUBLISH", self._channel(topic, topic_id), message))

    async def publish(self) -> None:
        """Return when the connection fails."""
        try:
            async with self._connection() as connection:
                while True:
                    for _ in range(await _send_all(connection, self._outbox)):
                        await connection.read_response()
                    self._refusing = False
        except ResponseError as error:
            if not self._refusing:
                log.warning("redis refuses hints", cause=str(error))
            self._refusing = True
        except (RedisError, OSError):
            pass  # `subscribe` logs an outage
        _take_all(self._outbox)  # or a phrase from an outage would be said when it ends

    async def subscribe(self) -> None:
        """Return when the connection fails."""
        try:
            async with asyncio.TaskGroup() as tasks, self._connection() as connection:
                self._changes = asyncio.Queue()
                for channel in self._channels:
                    self._change("SUBSCRIBE", channel)
                tasks.create_task(_keep_sending(connection, self._changes))
                await self._listen(connection)
        except* (RedisError, OSError, ValueError) as errors:
            if not self._failing:
                log.warning("redis unavailable", cause=str(errors.exceptions[0]))
            self._failing = True
        finally:
            self._changes = None

    async def pass_on(self, receive: Callable[[list[Hint]], Awaitable[None]]) -> None:
        """Hints that arrive while `receive` is busy go to it together."""
        while True:
            await receive([await self._inbox.get(), *_take_all(self._inbox)])

    def _channel(self, topic: str, topic_id: object) -> str:
        return f"{self._prefix}{topic}:{topic_id}"

    def _change(self, command: str, channel: str) -> None:
        if self._changes is not None:
            self._changes.put_nowait((command, channel))

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[AbstractConnection]:
        connection = self._pool.connection_class(**self._pool.connection_kwargs)
        try:
            await connection.connect()  # type: ignore[no-untyped-call]
            yield connection
        finally:
            await connection.disconnect(nowait=True)

    async def _listen(self, connection: AbstractConnection) -> None:
        while True:
            kind, *parts = await _next_reply(connection)
            if self._failing:
                log.info("redis is back")
                self._failing = False
            if kind == b"message" and not (parts[1].startswith(self._origin) or self._inbox.full()):
                topic, _, topic_id = parts[0].decode().removeprefix(self._prefix).partition(":")
                details = orjson.loads(parts[1][len(self._origin) :])
                self._inbox.put_nowait(Hint(topic, topic_id, details))
