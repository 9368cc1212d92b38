"""What leads to a player besides their name: a reference, and the names that they had.

A reference is `~` and the `player_id`. An alias reserves nothing: it ends when somebody takes it.
"""

import re

from sqlalchemy import Connection, delete, insert, select

from cuttle.accounts.names import name_key
from cuttle.accounts.tables import aliases
from cuttle.db.transaction import Transaction

ALIASES_KEPT = 20

_REFERENCE = re.compile(r"~([1-9][0-9]{0,14})")


def reference(user_id: int) -> str:
    return f"~{user_id}"


def referenced_id(typed: str) -> int | None:
    match = _REFERENCE.fullmatch(typed.strip())
    return int(match[1]) if match else None


def _key(typed: str) -> str:
    user_id = referenced_id(typed)
    return name_key(typed) if user_id is None else reference(user_id)


def alias_holder(conn: Connection, typed: str) -> int | None:
    user_id: int | None = conn.scalar(select(aliases.c.user_id).filter_by(name_key=_key(typed)))
    return user_id


def drop_alias(tx: Transaction, name: str) -> None:
    tx.conn.execute(delete(aliases).filter_by(name_key=_key(name)))


def add_alias(tx: Transaction, user_id: int, name: str) -> None:
    drop_alias(tx, name)
    row = {"name_key": _key(name), "name": name, "user_id": user_id, "created_at": tx.now.wall}
    tx.conn.execute(insert(aliases), row)
    own = select(aliases.c.name_key).filter_by(user_id=user_id)
    oldest = tx.conn.scalars(own.order_by(aliases.c.created_at.desc()).offset(ALIASES_KEPT)).all()
    tx.conn.execute(delete(aliases).where(aliases.c.name_key.in_(oldest)))


def aliases_of(conn: Connection, user_id: int) -> list[str]:
    """Names only, oldest first."""
    own = select(aliases.c.name).filter_by(user_id=user_id).order_by(aliases.c.created_at)
    return [name for name in conn.scalars(own) if referenced_id(name) is None]
