"""SQLite: one writer thread that takes the write lock up front, and a few reader threads."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import structlog
from sqlalchemy import URL, create_engine
from sqlalchemy.exc import DatabaseError, OperationalError

from cuttle.cost import ELSEWHERE, metered_thread
from cuttle.db.database import JSON_CODEC, PATIENCE_SECONDS, Database, T, Work
from cuttle.errors import SetupError, Unavailable

READERS = 3
# The first to have RETURNING.
OLDEST_VERSION = (3, 35)

_CANNOT_STORE = ("SQLITE_FULL", "SQLITE_READONLY", "SQLITE_IOERR")

log = structlog.get_logger()


class SqliteDatabase(Database):
    def __init__(self, path: Path, warnings: Sequence[str] = ()) -> None:
        if sqlite3.sqlite_version_info < OLDEST_VERSION:
            raise SetupError(
                f"Cuttle Club needs SQLite {'.'.join(map(str, OLDEST_VERSION))} or later, and this "
                f"Python has {'.'.join(map(str, sqlite3.sqlite_version_info))}. "
                "Use a newer Python build, or Postgres."
            )
        super().__init__(str(path), warnings)
        self.path = path
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            creator=self._connect,
            isolation_level="AUTOCOMMIT",
            pool_size=READERS + 1,
            hide_parameters=True,
            **JSON_CODEC,
        )
        self._writer = ThreadPoolExecutor(1, "sqlite-writer")
        self._readers = ThreadPoolExecutor(READERS, "sqlite-reader")

    def require_existing(self) -> None:
        if not self.path.is_file():
            raise SetupError(f"There is no site at {self.path}. Check CUTTLE_DATABASE_URL.")

    def _connect(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # The file holds password hashes and live seeds, so a new one is its owner's alone.
        if not self.path.exists():
            self.path.touch(mode=0o600)
        connection = sqlite3.connect(self.path, PATIENCE_SECONDS, check_same_thread=False)
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    def _run(self, work: Work[T]) -> T:
        with self._engine.connect() as conn:
            return work(conn)

    def _transact(self, work: Work[T], ending: str = "COMMIT") -> T:
        # SQLite ignores FOR UPDATE, so what a transaction reads is safe only under the write lock.
        with self._engine.connect() as conn:
            conn.exec_driver_sql("BEGIN IMMEDIATE")
            result = work(conn)  # on an error, returning the connection rolls back
            conn.exec_driver_sql(ending)
            return result

    async def _submit(self, threads: ThreadPoolExecutor, run: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(2 * PATIENCE_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(threads, run)
        except (OperationalError, TimeoutError) as error:
            log.warning("database unavailable", cause=repr(getattr(error, "orig", error)))
            raise Unavailable from error

    async def read(self, work: Work[T]) -> T:
        return await self._submit(self._readers, metered_thread(lambda: self._run(work)))

    async def _write(self, work: Work[T], *, one_statement: bool, urgent: bool) -> T:
        run = metered_thread(lambda: self._transact(work))
        if not urgent:  # waiting for the disk keeps other writers waiting too
            run = metered_thread(run, ELSEWHERE, time.monotonic)
        return await self._submit(self._writer, run)

    async def _rehearse(self, work: Work[object]) -> None:
        await self._submit(self._writer, lambda: self._transact(work, "ROLLBACK"))

    def _is_storage_fault(self, cause: BaseException | None) -> bool:
        name: str = getattr(getattr(cause, "orig", cause), "sqlite_errorname", "")
        return name.startswith(_CANNOT_STORE)

    async def maintain(self, work: Work[T]) -> T:
        try:
            return await asyncio.wrap_future(self._writer.submit(self._transact, work))
        except (DatabaseError, OSError) as error:
            cause = getattr(error, "orig", error)
            raise SetupError(f"Cannot use the database {self.label}: {cause}.") from error

    async def close(self) -> None:
        for threads in (self._writer, self._readers):
            await asyncio.to_thread(threads.shutdown)
        self._engine.dispose()
