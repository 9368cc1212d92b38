"""What moderators have done, and the notices that this leaves for players."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, Connection, insert, select, true, update

from cuttle.accounts.tables import users
from cuttle.db.transaction import Transaction
from cuttle.fairplay.tables import moderation_log
from cuttle.notifications.inbox import Message, NotificationsRead, Param, mark_subject_read, notify

Action = Literal[
    "warn",
    "rename",
    "suspend",
    "unsuspend",
    "unlist",
    "relist",
    "refund",
    "refunded",
    "close_report",
    "appoint",
    "dismiss",
    "reset_link",
]

PAGE_SIZE = 50
_SUBJECT = "notice:"
_TOLD_TO_SUBJECT: set[Action] = {"warn", "rename", "unlist", "relist", "refunded"}


@dataclass(frozen=True, slots=True)
class Notice:
    """An action as its subject sees it, without the moderator's name."""

    id: int
    action: Action
    note: str
    detail: str
    """For a rename, the old name; for a suspension, the days; for a refund, the points."""
    created_at: float


@dataclass(frozen=True, slots=True)
class LogEntry(Notice):
    subject: str
    moderator: str | None
    subject_id: int
    subject_bot: bool


_NOTICE = [moderation_log.c[name] for name in ("id", "action", "note", "detail", "created_at")]


def log_action(
    tx: Transaction,
    moderator_id: int | None,
    subject_id: int,
    action: Action,
    note: str = "",
    detail: str = "",
) -> None:
    entry_id = tx.conn.scalar(
        insert(moderation_log)
        .returning(moderation_log.c.id)
        .values(
            moderator_id=moderator_id,
            subject_id=subject_id,
            action=action,
            note=note,
            detail=detail,
            created_at=tx.now.wall,
            unread=action in _TOLD_TO_SUBJECT,
        )
    )
    tx.tell(subject_id)
    if action in _TOLD_TO_SUBJECT:
        kind = "refund" if action == "refunded" else "moderator_notice"
        params: dict[str, Param] = {"action": action, "note": note, "detail": detail}
        notify(
            tx, subject_id, Message(kind, f"{_SUBJECT}{entry_id}", params=params, important=True)
        )


def log_entries(
    conn: Connection, reader_id: int, page: int, subject_id: int | None = None
) -> list[LogEntry]:
    """Newest first, with no trace of reports about the reader."""
    subject, moderator = users.alias(), users.alias()
    query = (
        select(
            *_NOTICE, subject.c.username.label("subject"), moderator.c.username.label("moderator")
        )
        .add_columns(moderation_log.c.subject_id, subject.c.bot.label("subject_bot"))
        .join_from(moderation_log, subject, moderation_log.c.subject_id == subject.c.id)
        .outerjoin(moderator, moderation_log.c.moderator_id == moderator.c.id)
        .where(true() if subject_id is None else moderation_log.c.subject_id == subject_id)
        .where(
            (moderation_log.c.subject_id != reader_id) | (moderation_log.c.action != "close_report")
        )
        .order_by(moderation_log.c.id.desc())
    )
    rows = conn.execute(query.offset((page - 1) * PAGE_SIZE).limit(PAGE_SIZE))
    return [LogEntry(**row._asdict()) for row in rows]


def _notices(conn: Connection, user_id: int, which: ColumnElement[bool]) -> list[Notice]:
    query = select(*_NOTICE).where(moderation_log.c.subject_id == user_id, which)
    return [Notice(*row) for row in conn.execute(query.order_by(moderation_log.c.id))]


def unread_notices(conn: Connection, user_id: int) -> list[Notice]:
    return _notices(conn, user_id, moderation_log.c.unread)


def all_notices(conn: Connection, user_id: int) -> list[Notice]:
    return _notices(conn, user_id, moderation_log.c.action.in_({*_TOLD_TO_SUBJECT, "suspend"}))


def mark_read(tx: Transaction, user_id: int, notice_id: int) -> None:
    tx.conn.execute(
        update(moderation_log).filter_by(id=notice_id, subject_id=user_id).values(unread=False)
    )
    mark_subject_read(tx, user_id, f"{_SUBJECT}{notice_id}")


def note_notices_read(tx: Transaction, read: NotificationsRead) -> None:
    """A notice that was read in the inbox is read in `/api/me` too."""
    for subject in read.subjects:
        if subject.startswith(_SUBJECT):
            mark_read(tx, read.user_id, int(subject.removeprefix(_SUBJECT)))


def forget_subject(tx: Transaction, user_id: int) -> None:
    """Keep that actions were taken, and drop the words, which may hold a deleted user's names."""
    tx.conn.execute(update(moderation_log).filter_by(subject_id=user_id).values(note="", detail=""))
