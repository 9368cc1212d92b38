"""Running plain, blocking SQLAlchemy Core code without blocking the event loop."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeVar

import orjson
from sqlalchemy import Connection

T = TypeVar("T")
Work = Callable[[Connection], T]

# How long a player waits before being told to try again.
PATIENCE_SECONDS = 3.0

JSON_CODEC: dict[str, Any] = {
    "json_serializer": lambda value: orjson.dumps(value).decode(),
    "json_deserializer": orjson.loads,
}


class Database(ABC):
    """Each method raises `Unavailable` when the database does not answer in time."""

    #: Names the database in messages, with no password.
    label: str

    def require_existing(self) -> None:  # noqa: B027 (only SQLite makes one by itself)
        """For commands that must not start a new, empty site."""

    @abstractmethod
    async def read(self, work: Work[T]) -> T:
        """Run queries, each of which sees the latest commit."""

    @abstractmethod
    async def write(self, work: Work[T]) -> T:
        """Run `work` in one transaction, and return once it is durable. It may be run again."""

    async def write_one(self, work: Work[T]) -> T:
        """Like `write`, but cheaper on Postgres, for work that is a single statement there."""
        return await self.write(work)

    async def write_urgently(self, work: Work[T]) -> T:
        """Like `write_one`, but ahead of any crowd, where the database allows that."""
        return await self.write_one(work)

    @abstractmethod
    async def maintain(self, work: Work[T]) -> T:
        """Run one transaction with no time limit, while no other process maintains.

        For start-up and operators' commands: it raises `SetupError` with the cause instead.
        """

    @abstractmethod
    async def close(self) -> None: ...
