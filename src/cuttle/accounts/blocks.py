"""Who wants nothing to do with whom."""

from collections import Counter

from sqlalchemy import Connection, Select, bindparam, delete, or_, select

from cuttle.accounts.tables import blocks, users
from cuttle.db.schema import Id, insert_new
from cuttle.db.transaction import Transaction
from cuttle.errors import Forbidden, Invalid, Refusal

MAX_BLOCKS = 500
# Only the newest few keep a pair apart in the queue, so that nobody can pick their opponents.
PAIRING_BLOCKS = 5

_PAIR = (bindparam("one", type_=Id), bindparam("other", type_=Id))
_BLOCKERS = select(blocks.c.blocker_id).where(
    blocks.c.blocker_id.in_(_PAIR), blocks.c.blocked_id.in_(_PAIR)
)


def add_block(tx: Transaction, blocker_id: int, blocked_id: int) -> None:
    if blocker_id == blocked_id:
        raise Invalid("yourself.block")
    if len(blocked_names(tx.conn, blocker_id)) >= MAX_BLOCKS:
        raise Refusal("too_many.blocks", limit=MAX_BLOCKS)
    insert_new(
        tx.conn, blocks, blocker_id=blocker_id, blocked_id=blocked_id, created_at=tx.now.wall
    )


def remove_block(tx: Transaction, blocker_id: int, blocked_id: int) -> None:
    tx.conn.execute(
        delete(blocks).where(blocks.c.blocker_id == blocker_id, blocks.c.blocked_id == blocked_id)
    )


def forget_blocks(tx: Transaction, user_id: int) -> None:
    tx.conn.execute(
        delete(blocks).where(or_(blocks.c.blocker_id == user_id, blocks.c.blocked_id == user_id))
    )


def blocked_names(conn: Connection, blocker_id: int) -> list[str]:
    """Newest first."""
    return list(
        conn.scalars(
            select(users.c.username)
            .join_from(blocks, users, blocks.c.blocked_id == users.c.id)
            .where(blocks.c.blocker_id == blocker_id)
            .order_by(blocks.c.created_at.desc())
        )
    )


def has_blocked(conn: Connection, blocker_id: int, blocked_id: int) -> bool:
    return blocker_id in conn.scalars(_BLOCKERS, {"one": blocker_id, "other": blocked_id}).all()


def either_has_blocked(conn: Connection, one: int, other: int) -> bool:
    return conn.execute(_BLOCKERS, {"one": one, "other": other}).first() is not None


def require_no_block(conn: Connection, one: int, other: int) -> None:
    if either_has_blocked(conn, one, other):
        raise Forbidden("blocked")


def pairs_kept_apart(conn: Connection, user_ids: Select[int]) -> set[frozenset[int]]:
    """The pairs that the queue must not make, by the blocks of the users selected."""
    rows = conn.execute(
        select(blocks.c.blocker_id, blocks.c.blocked_id)
        .where(blocks.c.blocker_id.in_(user_ids))
        .order_by(blocks.c.created_at.desc())
    )
    counted: Counter[int] = Counter()
    pairs = set()
    for blocker_id, blocked_id in rows:
        counted[blocker_id] += 1
        if counted[blocker_id] <= PAIRING_BLOCKS:
            pairs.add(frozenset((blocker_id, blocked_id)))
    return pairs
