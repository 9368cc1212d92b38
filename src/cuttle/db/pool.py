"""A pool that takes as many connections as the database allows, and queues callers for them.

Unlike SQLAlchemy's, it opens connections in the background. So a connection that is slow to open,
or is refused as one too many, fails no caller while another connection can serve them.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Generic, Protocol, TypeVar

from cuttle.errors import Unavailable

IDLE_SECONDS = 60.0
# How long the pool keeps its size after a failure to connect, and after being told "too many".
RETRY_SECONDS = 1.0
FULL_SECONDS = 30.0


class CannotConnect(Exception):
    def __init__(self, cause: str, *, too_many: bool = False) -> None:
        super().__init__(cause)
        self.too_many = too_many


class Pooled(Protocol):
    def is_closed(self) -> bool: ...

    def close(self) -> None: ...


C = TypeVar("C", bound=Pooled)


class Pool(Generic[C]):
    def __init__(self, connect: Callable[[], Awaitable[C]], size: int) -> None:
        self._connect = connect
        self._size = size
        self._idle: deque[tuple[C, float]] = deque()  # with since when; the longest idle is first
        self._busy: dict[C, bool] = {}  # with whether its work is urgent
        self._waiting: dict[bool, deque[asyncio.Future[C]]] = {True: deque(), False: deque()}
        # One at a time: Postgres counts those still opening, and may refuse them all.
        self._opening: asyncio.Task[None] | None = None
        self._allowed, self._allowed_until = size, 0.0
        self._answered_at = float("-inf")

    @property
    def _limit(self) -> int:
        return self._allowed if time.monotonic() < self._allowed_until else self._size

    @property
    def _count(self) -> int:
        return len(self._idle) + len(self._busy)

    def silence(self) -> float:
        """Seconds since the database last answered anyone."""
        return time.monotonic() - self._answered_at

    async def acquire(self, patience: float, *, urgent: bool) -> C:
        """Wait for as long as the database answers others, and `patience` seconds beyond."""
        turn: asyncio.Future[C] = asyncio.get_running_loop().create_future()
        self._waiting[urgent].append(turn)
        self._hand_out()
        try:
            seconds = patience
            while not turn.done() and seconds > 0:
                await asyncio.wait((turn,), timeout=seconds)
                seconds = patience - self.silence()
        except asyncio.CancelledError:
            if not turn.cancel() and turn.exception() is None:
                self._put_back(turn.result())
            raise
        if turn.cancel():
            raise Unavailable
        return turn.result()

    def release(self, connection: C) -> None:
        """The database answered on it, and it can be used again."""
        self._answered_at = time.monotonic()
        self._put_back(connection)

    def forget(self, connection: C, *, and_idle: bool) -> None:
        """The caller closes it. With `and_idle`, the unused ones are taken to have failed too."""
        del self._busy[connection]
        if and_idle:
            self._close_idle()
        self._hand_out()

    async def close(self) -> None:
        self._size = self._allowed = 0
        if self._opening is not None:
            self._opening.cancel()
            await asyncio.wait((self._opening,))
        self._close_idle()

    def _close_idle(self) -> None:
        while self._idle:
            self._idle.pop()[0].close()

    def _put_back(self, connection: C) -> None:
        del self._busy[connection]
        self._keep(connection)

    def _keep(self, connection: C) -> None:
        now = time.monotonic()
        self._idle.append((connection, now))
        while self._idle and (self._count > self._limit or self._idle[0][1] < now - IDLE_SECONDS):
            self._idle.popleft()[0].close()
        self._hand_out()

    def _hand_out(self) -> None:
        # Up to two are left for urgent work: the heartbeat, and a batch of moves.
        for_the_crowd = max(self._limit - 2, min(self._limit - 1, 2), 1)
        for urgent, queue in self._waiting.items():
            while queue:
                if queue[0].cancelled():
                    queue.popleft()
                elif not urgent and len(self._busy) - sum(self._busy.values()) >= for_the_crowd:
                    return
                elif not self._idle:
                    if self._opening is None and self._count < self._limit:
                        self._opening = asyncio.create_task(self._open())
                    return
                elif (connection := self._idle.pop()[0]).is_closed():
                    connection.close()
                else:
                    self._busy[connection] = urgent
                    queue.popleft().set_result(connection)

    async def _open(self) -> None:
        try:
            connection = await self._connect()
        except Exception as error:
            self._opening = None
            self._make_do(error)
        else:
            self._opening, self._answered_at = None, time.monotonic()
            self._keep(connection)

    def _make_do(self, error: Exception) -> None:
        if not self._count:
            refusal = Unavailable()
            refusal.__cause__ = error
            for queue in self._waiting.values():
                while queue:
                    if not (turn := queue.popleft()).cancelled():
                        turn.set_exception(refusal)
            return
        full = isinstance(error, CannotConnect) and error.too_many
        # One is given back, for another process or for the operator's commands.
        self._allowed = self._count - 1 if full and self._count > 2 else self._count
        self._allowed_until = time.monotonic() + (FULL_SECONDS if full else RETRY_SECONDS)
