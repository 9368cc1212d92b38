"""Running plain, blocking SQLAlchemy Core code without blocking the event loop."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import orjson
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, IntegrityError

from cuttle.errors import Unavailable

T = TypeVar("T")
Work = Callable[[Connection], T]

# How long a player waits before being told to try again.
PATIENCE_SECONDS = 3.0
FAILED_WRITES_KEPT = 20

JSON_CODEC: dict[str, Any] = {
    "json_serializer": lambda value: orjson.dumps(value).decode(),
    "json_deserializer": orjson.loads,
}


class Database(ABC):
    """Each method raises `Unavailable` when the database does not answer in time."""

    def __init__(self, label: str, warnings: Sequence[str]) -> None:
        #: Names the database in messages, with no password.
        self.label = label
        #: What the operator should know about how its URL was read.
        self.warnings = warnings
        self._failed_writes: deque[Work[object]] = deque(maxlen=FAILED_WRITES_KEPT)

    def require_existing(self) -> None:  # noqa: B027 (only SQLite makes one by itself)
        """For commands that must not start a new, empty site."""

    @abstractmethod
    async def read(self, work: Work[T]) -> T:
        """Run queries, each of which sees the latest commit."""

    async def write(self, work: Work[T]) -> T:
        """Run `work` in one transaction, and return once it is durable. It may be run again."""
        return await self._watched(work, one_statement=False)

    async def write_one(self, work: Work[T]) -> T:
        """Like `write`, but cheaper on Postgres, for work that is a single statement there."""
        return await self._watched(work, one_statement=True)

    async def write_urgently(self, work: Work[T]) -> T:
        """Like `write_one`, but ahead of any crowd, where the database allows that."""
        return await self._write(work, one_statement=True, urgent=True)

    async def write_vital(self, work: Work[T]) -> T:
        """Like `write_urgently`, but whatever makes it fail counts against `require_storing`."""
        try:
            return await self.write_urgently(work)
        except (Unavailable, DBAPIError) as error:
            self._failed_writes.append(work)
            raise Unavailable from (error.__cause__ or error)

    async def _watched(self, work: Work[T], *, one_statement: bool) -> T:
        try:
            return await self._write(work, one_statement=one_statement, urgent=False)
        except Unavailable as error:
            if self._is_storage_fault(error.__cause__):
                self._failed_writes.append(work)
            raise

    async def require_storing(self) -> None:
        """Raise `Unavailable` while a write that storage refused would still be refused.

        A full disk takes some writes and not others, so the very same write is tried again,
        and rolled back.
        """
        while self._failed_writes:
            work = self._failed_writes.popleft()
            try:
                await self._rehearse(work)
            except IntegrityError:
                continue  # the data has changed since, so this write proves nothing
            except (Unavailable, DBAPIError) as error:
                self._failed_writes.append(work)
                raise Unavailable from (error.__cause__ or error)
            except Exception:
                continue  # refused by its own rules

    @abstractmethod
    async def maintain(self, work: Work[T]) -> T:
        """Run one transaction with no time limit, while no other process maintains.

        For start-up and operators' commands: it raises `SetupError` with the cause instead.
        """

    @abstractmethod
    async def close(self) -> None: ...

    @abstractmethod
    async def _write(self, work: Work[T], *, one_statement: bool, urgent: bool) -> T: ...

    @abstractmethod
    async def _rehearse(self, work: Work[object]) -> None:
        """Run `work` in a transaction, and roll it back."""

    @abstractmethod
    def _is_storage_fault(self, cause: BaseException | None) -> bool:
        """Whether the database answered, but is full, read-only or failing to write."""
