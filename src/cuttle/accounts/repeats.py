"""How many times in a row one player has asked another for the same thing, and had no yes."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, Connection, case, delete, or_, select

from cuttle.accounts.tables import repeated_requests as repeats
from cuttle.accounts.tables import users
from cuttle.accounts.users import User
from cuttle.db.schema import upsert
from cuttle.db.transaction import Transaction
from cuttle.errors import Refusal

Request = Literal["friend", "challenge", "challenge_notice", "invitation", "ready"]

# For draws and rematches too, which are counted in their game.
MAX_IN_A_ROW = 3
REMEMBERED_SECONDS: dict[Request, int] = {
    "friend": 30 * 86400,
    "challenge": 86400,
    "challenge_notice": 3600,
    "invitation": 86400,
    "ready": 3600,
}


@dataclass(frozen=True, slots=True)
class RepeatedRequest:
    username: str
    kind: Request
    count: int
    expires_at: float


def _between(kind: Request, asker_id: int, asked_id: int) -> ColumnElement[bool]:
    pair = (repeats.c.asker_id == asker_id) & (repeats.c.asked_id == asked_id)
    return pair & (repeats.c.kind == kind)


def _seconds_to_wait(tx: Transaction, kind: Request, asker_id: int, asked_id: int) -> float:
    """0 if they may ask. That ends the other player's run, since it is then no longer in a row."""
    until: float | None = tx.conn.scalar(
        select(repeats.c.expires_at).where(
            _between(kind, asker_id, asked_id),
            repeats.c["count"] >= MAX_IN_A_ROW,
            repeats.c.expires_at > tx.now.wall,
        )
    )
    if until is not None:
        return until - tx.now.wall
    tx.conn.execute(delete(repeats).where(_between(kind, asked_id, asker_id)))
    return 0


def require_may_ask(tx: Transaction, kind: Request, asker_id: int, asked: User) -> None:
    if wait := _seconds_to_wait(tx, kind, asker_id, asked.id):
        raise Refusal(
            f"too_many_offers.{kind}", name=asked.username, limit=MAX_IN_A_ROW, seconds=round(wait)
        )


def try_asking(tx: Transaction, kind: Request, asker_id: int, asked_id: int) -> float:
    """Count one more request and return 0, or else return how many seconds it must wait."""
    if not (wait := _seconds_to_wait(tx, kind, asker_id, asked_id)):
        count_repeat(tx, kind, asker_id, asked_id)
    return wait


def count_repeat(tx: Transaction, kind: Request, asker_id: int, asked_id: int) -> None:
    expires_at = tx.now.wall + REMEMBERED_SECONDS[kind]
    count = case((repeats.c.expires_at <= tx.now.wall, 1), else_=repeats.c["count"] + 1)
    tx.conn.execute(
        upsert(tx.conn, repeats)
        .values(asker_id=asker_id, asked_id=asked_id, kind=kind, count=1, expires_at=expires_at)
        .on_conflict_do_update(
            index_elements=list(repeats.primary_key),
            set_={"count": count, "expires_at": expires_at},
        )
    )


def note_accepted(tx: Transaction, kind: Request, one: int, other: int) -> None:
    tx.conn.execute(delete(repeats).where(_between(kind, one, other) | _between(kind, other, one)))


def repeats_by(conn: Connection, user_id: int) -> list[RepeatedRequest]:
    query = select(users.c.username, *repeats.c["kind", "count", "expires_at"]).join_from(
        repeats, users, repeats.c.asked_id == users.c.id
    )
    rows = conn.execute(query.where(repeats.c.asker_id == user_id))
    return [RepeatedRequest(*row) for row in rows]


def forget_repeats(tx: Transaction, user_id: int) -> None:
    involved = or_(repeats.c.asker_id == user_id, repeats.c.asked_id == user_id)
    tx.conn.execute(delete(repeats).where(involved))


def clear_expired(tx: Transaction) -> None:
    tx.conn.execute(delete(repeats).where(repeats.c.expires_at <= tx.now.wall))
