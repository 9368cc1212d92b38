"""The queue of messages for the outside. Any process may send any of them, at least once."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

from sqlalchemy import Connection, bindparam, delete, select, update

from cuttle.db.schema import upsert
from cuttle.db.transaction import Transaction
from cuttle.notifications.delivery_tables import outbox

# A `job` sends nothing itself: it is work put off for a moment, which may queue messages.
ChannelName = Literal["push", "mail", "webhook", "job"]

FIRST_RETRY_SECONDS = 2
LONGEST_RETRY_SECONDS = 3600
# The most that a service can ask the site to wait.
LONGEST_PAUSE_SECONDS = 86400


@dataclass(frozen=True, slots=True)
class Outgoing:
    id: int
    kind: str
    user_id: int | None
    subscription_id: int | None
    params: dict[str, Any]
    attempts: int
    expires_at: float


class SendError(Exception):
    """A service did not take a message. Its text names no address, so it is safe to log."""

    def __init__(self, cause: str, *, final: bool = False, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.final = final
        self.retry_after = retry_after


_COLUMNS = [outbox.c[each.name] for each in fields(Outgoing)]
_IS_DUE = outbox.c.due_at <= bindparam("wall")
_DESTINATIONS_DUE = select(outbox.c.channel, outbox.c.destination).where(_IS_DUE).distinct()


def enqueue(
    tx: Transaction,
    channel: ChannelName,
    kind: str,
    *,
    lifetime: float,
    delay: float = 0,
    key: str | None = None,
    params: Mapping[str, object] | None = None,
    user_id: int | None = None,
    subscription_id: int | None = None,
    destination: str | None = None,
) -> None:
    """Nothing is queued if a message with this key is waiting. To replace one, `cancel` it."""
    row = {
        "channel": channel,
        "destination": destination or channel,
        "kind": kind,
        "key": key,
        "user_id": user_id,
        "subscription_id": subscription_id,
        "params": params or {},
        "attempts": 0,
        "due_at": tx.now.wall + delay,
        "expires_at": tx.now.wall + delay + lifetime,
    }
    tx.conn.execute(upsert(tx.conn, outbox).on_conflict_do_nothing(), row)


def cancel(tx: Transaction, key: str) -> None:
    tx.conn.execute(delete(outbox).filter_by(key=key))


def destinations_due(conn: Connection, wall: float) -> list[tuple[ChannelName, str]]:
    return [
        (row.channel, row.destination) for row in conn.execute(_DESTINATIONS_DUE, {"wall": wall})
    ]


def back_off(attempts: int) -> float:
    """The wait after so many failed attempts."""
    return float(min(LONGEST_RETRY_SECONDS, FIRST_RETRY_SECONDS * 2 ** (attempts - 1)))


def claim(
    tx: Transaction, destination: str, count: int, lease_seconds: float, *, in_order: bool
) -> list[Outgoing]:
    """Take due messages. Should this process die, they are due again when the lease ends.

    `in_order` takes only the oldest, so that all wait while it is being sent or is put off.
    """
    waiting = select(outbox.c.id).filter_by(destination=destination)
    if in_order:
        chosen = waiting.order_by(outbox.c.id).limit(1)
    else:
        oldest = waiting.where(_IS_DUE).order_by(outbox.c.due_at).limit(count)
        chosen = oldest.with_for_update(skip_locked=True)
    ids = list(tx.conn.scalars(chosen, {"wall": tx.now.wall}))
    claiming = (
        update(outbox)
        .where(outbox.c.id.in_(ids), outbox.c.due_at <= tx.now.wall)
        .values(due_at=tx.now.wall + lease_seconds, attempts=outbox.c.attempts + 1)
    )
    return [Outgoing(*row) for row in tx.conn.execute(claiming.returning(*_COLUMNS))]


def retry_at(tx: Transaction, message: Outgoing, due_at: float) -> None:
    tx.conn.execute(update(outbox).filter_by(id=message.id).values(due_at=due_at))


def hold(tx: Transaction, message: Outgoing, until: float) -> None:
    """For a message that was not tried, as during quiet hours."""
    tx.conn.execute(update(outbox).filter_by(id=message.id).values(due_at=until, attempts=0))


def reconsider(tx: Transaction, user_id: int) -> None:
    """Look again at a player's pushes that are being held, since their choices have changed."""
    held = update(outbox).filter_by(user_id=user_id, channel="push", attempts=0)
    tx.conn.execute(held.values(due_at=tx.now.wall))


def remove(tx: Transaction, message: Outgoing) -> bool:
    """False if it was cancelled meanwhile."""
    return tx.conn.execute(delete(outbox).filter_by(id=message.id)).rowcount == 1


def is_waiting(conn: Connection, message: Outgoing) -> bool:
    return conn.scalar(select(outbox.c.id).filter_by(id=message.id)) is not None


def forget_outgoing(tx: Transaction, user_id: int) -> None:
    tx.conn.execute(delete(outbox).filter_by(user_id=user_id))
