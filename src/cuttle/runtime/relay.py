"""Hints between processes, over Redis. Any of them may be lost, and nothing waits for one."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs, urlsplit

import orjson
import structlog
from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.exceptions import AuthenticationError, RedisError, ResponseError

from cuttle.errors import SetupError

Hint = dict[str, Any]

BACKLOG = 10_000
TIMEOUT_SECONDS = 2.0
RETRY_SECONDS = 0.5

log = structlog.get_logger()


def _client(url: str) -> Redis:
    client: Redis = Redis.from_url(
        url, socket_timeout=TIMEOUT_SECONDS, socket_connect_timeout=TIMEOUT_SECONDS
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


async def _next_message(channel: PubSub) -> dict[str, Any]:
    """After a silence it pings, which finds a Redis that has hung or vanished with no goodbye."""
    message: dict[str, Any] | None = await channel.get_message(timeout=TIMEOUT_SECONDS)
    if message is None:
        await channel.ping()
        message = await channel.get_message(timeout=TIMEOUT_SECONDS)
    if message is None:
        raise TimeoutError("it did not answer")
    return message


class Relay:
    def __init__(self, url: str) -> None:
        self._redis = _client(url)
        # Channels span all of a server's numbered databases, so sites that share one differ here.
        self._channel = f"cuttle:{self._redis.connection_pool.connection_kwargs.get('db', 0)}"
        self._origin = secrets.token_hex(8)
        self._outbox: asyncio.Queue[Hint] = asyncio.Queue(BACKLOG)

    def send(self, hint: Hint) -> None:
        if not self._outbox.full():
            self._outbox.put_nowait(hint)

    async def close(self) -> None:
        with suppress(RedisError, OSError):
            await self._redis.aclose()

    async def publish(self) -> None:
        while True:
            hints = [await self._outbox.get()]
            hints += [self._outbox.get_nowait() for _ in range(self._outbox.qsize())]
            try:
                await self._redis.publish(self._channel, orjson.dumps([self._origin, hints]))
            except (RedisError, OSError):
                await asyncio.sleep(RETRY_SECONDS)

    async def subscribe(self, receive: Callable[[list[Hint]], Awaitable[None]]) -> None:
        failing = False
        while True:
            try:
                async with self._redis.pubsub() as channel:
                    await channel.subscribe(self._channel)
                    while True:
                        message = await _next_message(channel)
                        if failing:
                            log.info("redis is back")
                        failing = False
                        if message["type"] == "message":
                            origin, hints = orjson.loads(message["data"])
                            if origin != self._origin:
                                await receive(hints)
            except (RedisError, OSError, ValueError) as error:
                if not failing:
                    log.warning("redis unavailable", cause=str(error))
                failing = True
                await asyncio.sleep(RETRY_SECONDS)
