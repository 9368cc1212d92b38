"""Postgres: asyncpg on the event loop, driven by SQLAlchemy from a greenlet."""

import asyncio
import time
from collections.abc import Callable
from typing import Any
from urllib.parse import parse_qsl, urlencode

import asyncpg
from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.util import greenlet_spawn

from cuttle.db.database import JSON_CODEC, PATIENCE_SECONDS, Database, T, Work
from cuttle.errors import SetupError, Unavailable

POOL_SIZE = 10
DEADLOCK_RETRIES = 3
MAINTENANCE_LOCK = 0xC0771E

# Hosts put options for other clients in their URLs. asyncpg would pass them to the server, which
# refuses them.
_OTHER_CLIENTS = (
    *("channel_binding", "connect_timeout", "gssencmode", "keepalives", "sslcompression"),
    *("sslsni", "tcp_user_timeout", "pgbouncer", "connection_limit", "pool_timeout", "supa"),
)
_SESSION_SETTINGS = (
    # A process that hangs in a transaction must not hold a game's row for ever.
    "SET idle_in_transaction_session_timeout = '10s';"
    # Starting workers, or compiling, takes longer than any of the site's queries.
    "SET max_parallel_workers_per_gather = 0; SET jit = off"
)
_DEADLOCK = "40P01"
# SQLSTATE classes: connection, read-only or timed-out transaction, resources, shutdown, system.
_OUTAGE_CLASSES = ("08", "25", "53", "57", "58")
_CONNECT_ERRORS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError)


def _sqlstate(error: DBAPIError) -> str:
    return getattr(error.orig, "sqlstate", None) or ""


def _is_outage(error: DBAPIError) -> bool:
    state = _sqlstate(error)
    return error.connection_invalidated or not state or state.startswith(_OUTAGE_CLASSES)


class _CannotConnect(Exception):
    pass


class PostgresDatabase(Database):
    def __init__(self, address: str) -> None:
        """`address` is the URL after its scheme."""
        location, _, query = address.partition("?")
        pairs = parse_qsl(query)
        options = urlencode([pair for pair in pairs if not pair[0].startswith(_OTHER_CLIENTS)])
        self._dsn = f"postgresql://{location}?{options}"
        self.label = location.rpartition("@")[2]
        self._engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self._connect,
            isolation_level="AUTOCOMMIT",
            pool_size=POOL_SIZE,
            max_overflow=0,
            hide_parameters=True,
            **JSON_CODEC,
        )
        self._abandoned: set[asyncio.Future[Any]] = set()
        # Two connections are left over for urgent work: the heartbeat, and a batch of moves.
        self._turns = asyncio.Semaphore(POOL_SIZE - 2)
        self._answered_at = self._stalled_at = float("-inf")

    async def _connect(self) -> Any:
        try:
            connection = await asyncpg.connect(self._dsn, timeout=2 * PATIENCE_SECONDS)
            await connection.execute(_SESSION_SETTINGS)
        except (*_CONNECT_ERRORS, ValueError) as error:
            raise _CannotConnect(str(error) or "it did not answer") from error
        return connection

    def _run(self, work: Work[T]) -> T:
        with self._engine.sync_engine.connect() as conn:
            return work(conn)

    def _transact(self, work: Work[T]) -> T:
        retries = DEADLOCK_RETRIES
        while True:
            try:
                with self._engine.sync_engine.connect() as conn:
                    conn.execution_options(isolation_level="READ COMMITTED")
                    with conn.begin():
                        return work(conn)
            except DBAPIError as error:
                if _sqlstate(error) != _DEADLOCK or not retries:
                    raise
                retries -= 1

    async def _in_turn(self, run: Callable[[Work[T]], T], work: Work[T]) -> T:
        """A crowd waits its turn for as long as the database answers, and no longer."""
        asked_at = time.monotonic()
        async with self._turns:
            if self._stalled_at > asked_at:
                raise Unavailable
            return await self._submit(run, work)

    async def _submit(self, run: Callable[[Work[T]], T], work: Work[T]) -> T:
        # A task of its own, because cancelling a query on a frozen server hangs as well.
        task = asyncio.ensure_future(greenlet_spawn(run, work))
        try:
            await asyncio.wait((task,), timeout=PATIENCE_SECONDS)
        finally:
            if not task.done():
                self._abandon(task)
        now = time.monotonic()
        if not task.done():
            if self._answered_at < now - PATIENCE_SECONDS / 2:
                self._stalled_at = now
            raise Unavailable
        self._answered_at = now
        try:
            return task.result()
        except (_CannotConnect, asyncpg.InternalClientError, *_CONNECT_ERRORS) as error:
            raise Unavailable from error
        except DBAPIError as error:
            if _is_outage(error):
                raise Unavailable from error
            raise

    def _abandon(self, task: asyncio.Future[Any]) -> None:
        def forget(_: object) -> None:
            self._abandoned.discard(task)
            if not task.cancelled():
                task.exception()

        self._abandoned.add(task)
        task.add_done_callback(forget)
        task.cancel()

    async def read(self, work: Work[T]) -> T:
        return await self._in_turn(self._run, work)

    async def write(self, work: Work[T]) -> T:
        return await self._in_turn(self._transact, work)

    async def write_one(self, work: Work[T]) -> T:
        return await self._in_turn(self._run, work)

    async def write_urgently(self, work: Work[T]) -> T:
        return await self._submit(self._run, work)

    async def maintain(self, work: Work[T]) -> T:
        def alone(conn: Connection) -> T:
            conn.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
            conn.execute(select(func.pg_advisory_xact_lock(MAINTENANCE_LOCK)))
            return work(conn)

        try:
            return await greenlet_spawn(self._transact, alone)
        except (_CannotConnect, DBAPIError) as error:
            cause = str(getattr(error, "orig", error)).splitlines()[0]
            raise SetupError(f"Cannot use the database at {self.label}: {cause}") from error

    async def close(self) -> None:
        await asyncio.wait([asyncio.create_task(self._engine.dispose())], timeout=PATIENCE_SECONDS)
