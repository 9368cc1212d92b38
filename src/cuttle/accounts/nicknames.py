"""A guest's nickname. It is their username, so it is unique and checked like any other.

Guests come and go, so one is reserved only for a day. After that its guest keeps it until
somebody else asks for it.
"""

from sqlalchemy import select

from cuttle.accounts import users
from cuttle.accounts.names import checked_name, placeholder_name, skeleton
from cuttle.accounts.tables import users as users_table
from cuttle.db.transaction import Transaction
from cuttle.errors import Forbidden

RESERVED_SECONDS = 86400


def release_nickname(tx: Transaction, name: str) -> None:
    """Free the name, if all that holds it is a guest whose day is over."""
    holder = select(users_table.c.id).where(
        users_table.c.skeleton == skeleton(name),
        users_table.c.kind == "guest",
        users_table.c.nickname_until <= tx.now.wall,
    )
    if (holder_id := tx.conn.scalar(holder.with_for_update(key_share=True))) is not None:
        users.rename(tx, holder_id, placeholder_name("Guest", 9))
        users.update_user(tx, holder_id, nickname_until=None)


def set_nickname(tx: Transaction, user_id: int, typed: str) -> str:
    """Giving the same nickname again reserves it for another day."""
    if users.lock_user(tx, user_id).kind != "guest":
        raise Forbidden("guests_only")
    name = checked_name(typed)
    users.require_not_retired(tx.conn, name)
    release_nickname(tx, name)
    users.rename(tx, user_id, name)
    users.update_user(tx, user_id, nickname_until=tx.now.wall + RESERVED_SECONDS)
    return name
