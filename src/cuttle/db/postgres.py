"""Postgres: asyncpg on the event loop, driven by SQLAlchemy from a greenlet."""

import asyncio
import secrets
import time
from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, func, select
from sqlalchemy.exc import DBAPIError
from sqlalchemy.util import greenlet_spawn

from cuttle.cost import ELSEWHERE, charge, metered
from cuttle.db.database import PATIENCE_SECONDS, Database, T, Work
from cuttle.db.pool import CannotConnect, Pool
from cuttle.db.postgres_connection import DRIVER_ERRORS, Connector, PostgresConnection
from cuttle.db.postgres_url import PostgresUrl
from cuttle.errors import SetupError, Unavailable

DEADLOCK_RETRIES = 3
MAINTENANCE_LOCK = 0xC0771E

_DEADLOCK = "40P01"
_READ_ONLY = "25006"
_DISK_FULL = "53100"
# Read-only; the right to write withdrawn, as some hosts do over a quota; disk full; I/O error.
_CANNOT_STORE = (_READ_ONLY, "42501", _DISK_FULL, "58")
# Connection; transaction timed out; lost a race; resources; lock_timeout; cancelled or shut down.
_OUTAGES = (*_CANNOT_STORE, "08", "25", "40", "53", "55P03", "57")
_LIFT_TIME_LIMITS = (
    "SELECT set_config(name, '0', true) FROM pg_settings WHERE name IN ('statement_timeout', "
    "'lock_timeout', 'transaction_timeout', 'idle_in_transaction_session_timeout')"
)


def _sqlstate(error: BaseException | None) -> str:
    return getattr(getattr(error, "orig", error), "sqlstate", None) or ""


def _transact(connection: PostgresConnection, work: Work[T]) -> T:
    for _ in range(DEADLOCK_RETRIES):
        try:
            return connection.transact(work)
        except DBAPIError as error:
            if _sqlstate(error) != _DEADLOCK:
                raise
    return connection.transact(work)


def _take_up_room(conn: Connection) -> None:
    """Write a megabyte to each disk that holds the site's tables. The caller rolls it back."""
    spaces = "SELECT DISTINCT tablespace FROM pg_tables WHERE schemaname = current_schema()"
    if not conn.exec_driver_sql("SELECT has_schema_privilege(current_schema(), 'CREATE')").scalar():
        return
    for space in conn.exec_driver_sql(spaces).scalars().all():
        conn.execute(select(func.set_config("default_tablespace", space or "", True)))
        conn.exec_driver_sql(
            f"CREATE UNLOGGED TABLE room_{secrets.token_hex(8)} AS "
            "SELECT repeat('x', 1000) FROM generate_series(1, 1000)"
        )


class PostgresDatabase(Database):
    def __init__(self, url: PostgresUrl, pool_size: int) -> None:
        super().__init__(url.label, url.warnings)
        self._connector = Connector(url)
        self._pool = Pool(self._connector.connect, pool_size)
        self._abandoned: set[asyncio.Future[Any]] = set()
        self._disk_was_full = False

    async def _submit(self, run: Callable[[PostgresConnection], T], *, urgent: bool = False) -> T:
        connection = await self._pool.acquire(PATIENCE_SECONDS, urgent=urgent)
        # A task of its own, because cancelling a query on a frozen server hangs as well.
        task = asyncio.ensure_future(metered(greenlet_spawn(run, connection)))
        began = time.monotonic()
        try:
            await asyncio.wait((task,), timeout=PATIENCE_SECONDS)
        finally:
            charge(ELSEWHERE * (time.monotonic() - began))
            if task.done():
                self._give_back(connection, task.exception())
            else:
                self._abandon(connection, task)
        if not task.done():
            raise Unavailable
        try:
            return task.result()
        except DRIVER_ERRORS as error:
            raise Unavailable from error
        except DBAPIError as error:
            state = _sqlstate(error)
            self._disk_was_full |= state == _DISK_FULL
            if error.connection_invalidated or not state or state.startswith(_OUTAGES):
                raise Unavailable from error
            raise

    def _give_back(self, connection: PostgresConnection, error: BaseException | None) -> None:
        # After a failover the old server may live on, read-only. New connections find the new one.
        if connection.is_closed() or _sqlstate(error) == _READ_ONLY:
            connection.close()
            self._pool.forget(connection, and_idle=True)
        else:
            self._pool.release(connection)

    def _abandon(self, connection: PostgresConnection, task: asyncio.Future[Any]) -> None:
        def forget(_: object) -> None:
            self._abandoned.discard(task)
            connection.close()
            if not task.cancelled():
                task.exception()

        self._abandoned.add(task)
        task.add_done_callback(forget)
        task.cancel()
        self._pool.forget(connection, and_idle=self._pool.silence() >= PATIENCE_SECONDS)

    async def read(self, work: Work[T]) -> T:
        return await self._submit(lambda connection: connection.run(work))

    async def _write(self, work: Work[T], *, one_statement: bool, urgent: bool) -> T:
        run = PostgresConnection.run if one_statement else _transact
        return await self._submit(lambda connection: run(connection, work), urgent=urgent)

    async def _rehearse(self, work: Work[object]) -> None:
        # On a full disk a write fits one moment and not the next, as Postgres reuses space.
        if self._disk_was_full:
            await self._roll_back(_take_up_room)
            self._disk_was_full = False
        await self._roll_back(work)

    async def _roll_back(self, work: Work[object]) -> None:
        await self._submit(lambda connection: connection.transact(work, "ROLLBACK"), urgent=True)

    def _is_storage_fault(self, cause: BaseException | None) -> bool:
        return _sqlstate(cause).startswith(_CANNOT_STORE)

    async def maintain(self, work: Work[T]) -> T:
        def alone(conn: Connection) -> T:
            conn.exec_driver_sql("SET LOCAL statement_timeout = 0")
            conn.exec_driver_sql(_LIFT_TIME_LIMITS)
            conn.execute(select(func.pg_advisory_xact_lock(MAINTENANCE_LOCK)))
            return work(conn)

        try:
            connection = await self._connector.connect()
            try:
                return await greenlet_spawn(_transact, connection, alone)
            finally:
                connection.close()
        except (CannotConnect, DBAPIError) as error:
            cause = str(getattr(error, "orig", error)).splitlines()[0]
            raise SetupError(f"Cannot use the database at {self.label}: {cause}") from error

    async def close(self) -> None:
        await self._pool.close()
