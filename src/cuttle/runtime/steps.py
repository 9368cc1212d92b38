"""Running a step, and then the listeners of whatever it recorded, in one transaction."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from sqlalchemy import Connection

from cuttle.db.transaction import Moment, News, Transaction
from cuttle.runtime.versions import raise_versions

T = TypeVar("T")

# A listener touches only the database, since Postgres may run a step again.
Listener = Callable[[Transaction, Any], object]


@dataclass(frozen=True, slots=True)
class StepRunner:
    listeners: Mapping[type, Sequence[Listener]]
    """By the type of event that they hear."""
    raise_user_versions: Callable[[Connection, Collection[int]], None]

    def perform(
        self, conn: Connection, now: Moment, step: Callable[[Transaction], T]
    ) -> tuple[T, News]:
        """The raised versions let every process find the change, even if no hint reaches it."""
        tx = Transaction(conn, now)
        result = step(tx)
        while tx.events:
            event = tx.events.popleft()
            for listener in self.listeners.get(type(event), ()):
                listener(tx, event)
        self.raise_user_versions(conn, tx.news.users)
        raise_versions(tx)
        return result, tx.news
