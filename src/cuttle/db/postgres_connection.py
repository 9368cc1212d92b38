"""One connection to Postgres, made directly or through a pooler such as PgBouncer."""

import itertools
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import asyncpg
from sqlalchemy import Connection, NullPool
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.util import greenlet_spawn

from cuttle.db.database import JSON_CODEC, T, Work
from cuttle.db.pool import CannotConnect
from cuttle.db.postgres_url import PostgresUrl

DRIVER_ERRORS = (
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)

_SETTINGS = {
    # A process that hangs in a transaction must not hold a game's row for ever.
    "idle_in_transaction_session_timeout": "10s",
    # Starting workers, or compiling, takes longer than any of the site's queries.
    "max_parallel_workers_per_gather": "0",
    "jit": "off",
}
_statement_numbers = itertools.count()


def _apply_settings(*, this_transaction_only: bool) -> str:
    return "SELECT " + ", ".join(
        f"set_config('{name}', '{value}', {this_transaction_only})"
        for name, value in _SETTINGS.items()
    )


class _Driver(asyncpg.Connection):  # type: ignore[misc]
    #: A pooler may give each transaction another session, so nothing can be kept in one.
    behind_pooler = True

    @cached_property
    def _for_many(self) -> dict[str, Any]:
        return {}

    async def prepare(self, query: str, **options: Any) -> Any:
        # asyncpg sends a statement that has no name afresh with each use.
        options["name"] = "" if self.behind_pooler else f"cuttle_{next(_statement_numbers)}"
        return await super().prepare(query, **options)

    async def executemany(self, command: str, args: Iterable[Sequence[Any]]) -> None:
        """SQLAlchemy keeps every prepared statement but these."""
        if self.behind_pooler:
            await super().executemany(command, args)
            return
        if command not in self._for_many:
            self._for_many[command] = await self.prepare(command)
        await self._for_many[command].executemany(args)


class PostgresConnection:
    """Its blocking methods run in a greenlet."""

    def __init__(self, conn: Connection) -> None:
        self._conn = conn
        self._driver: _Driver = conn.connection.driver_connection  # type: ignore[assignment]

    def is_closed(self) -> bool:
        return bool(self._driver.is_closed())

    def close(self) -> None:
        self._driver.terminate()
        self._conn.invalidate()
        self._conn.close()

    def run(self, work: Work[T]) -> T:
        """Each statement commits by itself."""
        return work(self._conn)

    def transact(self, work: Work[T], ending: str = "COMMIT") -> T:
        conn = self._conn
        conn.exec_driver_sql("BEGIN ISOLATION LEVEL READ COMMITTED")
        try:
            if self._driver.behind_pooler:
                conn.exec_driver_sql(_apply_settings(this_transaction_only=True))
            result = work(conn)
        except Exception:
            if not self.is_closed():
                conn.exec_driver_sql("ROLLBACK")
            raise
        conn.exec_driver_sql(ending)
        return result


class Connector:
    def __init__(self, url: PostgresUrl) -> None:
        self._url = url
        self._engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self._open_driver,
            isolation_level="AUTOCOMMIT",
            poolclass=NullPool,
            hide_parameters=True,
            **JSON_CODEC,
        ).sync_engine

    async def connect(self) -> PostgresConnection:
        try:
            return PostgresConnection(await greenlet_spawn(self._engine.connect))
        except (*DRIVER_ERRORS, DBAPIError, ValueError) as error:
            cause = getattr(error, "orig", None) or error
            too_many = getattr(cause, "sqlstate", None) == asyncpg.TooManyConnectionsError.sqlstate
            raise CannotConnect(str(cause) or "it did not answer", too_many=too_many) from error

    async def _open_driver(self) -> _Driver:
        url = self._url
        driver: _Driver = await asyncpg.connect(
            url.dsn,
            ssl=url.tls,
            timeout=url.connect_seconds,
            connection_class=_Driver,
            statement_cache_size=0,  # SQLAlchemy keeps the statements
        )
        try:
            # A pooler greets its client with a process id of its own making.
            process = await driver.fetchval("SELECT pg_backend_pid()", timeout=url.connect_seconds)
            driver.behind_pooler = process != driver.get_server_pid()
            if not driver.behind_pooler:
                settings = _apply_settings(this_transaction_only=False)
                await driver.execute(settings, timeout=url.connect_seconds)
        except BaseException:
            driver.terminate()
            raise
        return driver
