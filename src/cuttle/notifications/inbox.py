"""Writing, reading and clearing notifications."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field

from sqlalchemy import ColumnElement, Connection, bindparam, delete, func, select, true, update

from cuttle.accounts.tables import users
from cuttle.db.schema import among, upsert
from cuttle.db.transaction import Transaction
from cuttle.notifications.tables import notifications

Param = str | int | float | bool | None

SHOWN = 100
KEPT_SECONDS = 30 * 86400
# Long enough for someone who is away for a season to learn what they missed.
UNREAD_KEPT_SECONDS = 180 * 86400

_OWN = notifications.c.user_id == bindparam("owner")
_UNREAD = ~notifications.c.read
_NEWEST_FIRST = (
    select(
        *notifications.c["id", "kind", "read", "game_id", "important", "params", "created_at"],
        users.c.username,
        users.c.kind.label("player_kind"),
        users.c.bot,
    )
    .outerjoin_from(notifications, users, notifications.c.player_id == users.c.id)
    .where(_OWN)
    .order_by(notifications.c.id.desc())
)
_UNREAD_COUNT = select(func.count()).where(_OWN, _UNREAD)
_WITHDRAW_ALL = (
    delete(notifications)
    .where(among(notifications.c.user_id), notifications.c.subject == bindparam("subject"))
    .returning(notifications.c.user_id)
)
_MARK_GAME_READ = (
    update(notifications)
    .where(_OWN, _UNREAD, notifications.c.game_id == bindparam("game"))
    .values(read=True)
)


@dataclass(frozen=True, slots=True)
class Message:
    """What to tell a player. Names stay out of `params`, so that they follow a rename."""

    kind: str
    subject: str
    """What it is about, such as `game:<id>`. It replaces any earlier one on the same subject."""
    game_id: str | None = None
    player_id: int | None = None
    params: dict[str, Param] = field(default_factory=dict)
    important: bool = False
    """It must not be missed, so pages show it until it is read."""


@dataclass(frozen=True, slots=True)
class Notified:
    """The event of a new, unread notification."""

    id: int
    user_id: int
    message: Message


@dataclass(frozen=True, slots=True)
class NotificationsRead:
    """The event of a player reading their inbox."""

    user_id: int
    subjects: list[str]


@dataclass(frozen=True, slots=True)
class Notification:
    id: int
    kind: str
    read: bool
    game_id: str | None
    important: bool
    params: dict[str, Param]
    created_at: float
    player: str | None
    """The other player concerned. Null if there is none, or their account is deleted."""
    player_bot: bool = False


def notify(tx: Transaction, user_id: int, message: Message, *, read: bool = False) -> None:
    # Deleted first, so that the new one gets a new id and goes to the top.
    withdraw(tx, user_id, message.subject)
    row = {
        **asdict(message),
        "user_id": user_id,
        "read": read,
        "created_at": tx.now.wall,
    }
    adding = upsert(tx.conn, notifications).on_conflict_do_nothing()
    new_id = tx.conn.scalar(adding.returning(notifications.c.id), row)
    tx.tell(user_id)
    if new_id is not None and not read:
        tx.record(Notified(new_id, user_id, message))


def withdraw(tx: Transaction, user_id: int, subject: str) -> None:
    """Take back a notification that is no longer true."""
    if tx.conn.execute(delete(notifications).filter_by(user_id=user_id, subject=subject)).rowcount:
        tx.tell(user_id)


def withdraw_unread(tx: Transaction, user_id: int, subject: str) -> None:
    unread = delete(notifications).filter_by(user_id=user_id, subject=subject, read=False)
    if tx.conn.execute(unread).rowcount:
        tx.tell(user_id)


def withdraw_all(tx: Transaction, user_ids: Collection[int], subject: str) -> None:
    if user_ids:
        tx.tell(*tx.conn.scalars(_WITHDRAW_ALL, {"ids": list(user_ids), "subject": subject}))


def notify_all(tx: Transaction, messages: Mapping[int, Message]) -> None:
    """Like `notify` for each user, in two statements. The messages must share a subject."""
    if not messages:
        return
    withdraw_all(tx, messages, next(iter(messages.values())).subject)
    unread = {"read": False, "created_at": tx.now.wall}
    rows = [{**asdict(each), "user_id": user_id, **unread} for user_id, each in messages.items()]
    adding = upsert(tx.conn, notifications).on_conflict_do_nothing()
    for new_id, user_id in tx.conn.execute(
        adding.returning(*notifications.c["id", "user_id"]), rows
    ):
        tx.record(Notified(new_id, user_id, messages[user_id]))
    tx.tell(*messages)


def mark_seen(tx: Transaction, user_id: int, *, game_id: str) -> None:
    """The player has opened the game, and so knows all that they were told of it."""
    if tx.conn.execute(_MARK_GAME_READ, {"owner": user_id, "game": game_id}).rowcount:
        tx.tell(user_id)


def _mark(tx: Transaction, user_id: int, which: ColumnElement[bool]) -> list[str]:
    marking = update(notifications).where(_OWN, _UNREAD, which).values(read=True)
    tx.tell(user_id)
    return list(tx.conn.scalars(marking.returning(notifications.c.subject), {"owner": user_id}))


def mark_read(tx: Transaction, user_id: int, ids: Collection[int] | None) -> None:
    """None means all of them."""
    subjects = _mark(tx, user_id, true() if ids is None else notifications.c.id.in_(ids))
    tx.record(NotificationsRead(user_id, subjects))


def mark_subject_read(tx: Transaction, user_id: int, subject: str) -> None:
    _mark(tx, user_id, notifications.c.subject == subject)


def inbox_of(
    conn: Connection, user_id: int, limit: int | None = SHOWN, *, only_pressing: bool = False
) -> list[Notification]:
    """Newest first. The pressing ones are important and unread."""
    query = (
        _NEWEST_FIRST.where(_UNREAD, notifications.c.important) if only_pressing else _NEWEST_FIRST
    )
    return [
        Notification(*shown, None if kind == "deleted" else username, bool(bot))  # type: ignore[call-arg]
        for *shown, username, kind, bot in conn.execute(query.limit(limit), {"owner": user_id})
    ]


def unread_count(conn: Connection, user_id: int) -> int:
    return conn.execute(_UNREAD_COUNT, {"owner": user_id}).scalar_one()


def forget_notifications(tx: Transaction, user_id: int) -> None:
    tx.conn.execute(delete(notifications).filter_by(user_id=user_id))


def clear_old(tx: Transaction) -> None:
    created_at, wall = notifications.c.created_at, tx.now.wall
    tx.conn.execute(
        delete(notifications).where(
            created_at < wall - KEPT_SECONDS,
            notifications.c.read | (created_at < wall - UNREAD_KEPT_SECONDS),
        )
    )
