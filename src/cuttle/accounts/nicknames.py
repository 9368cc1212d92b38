"""A guest's nickname. It is their username, so it is unique and checked like any other.

Guests come and go, so one is reserved only for a day. After that its guest keeps it until
somebody else asks for it.
"""

from sqlalchemy import select

from cuttle.accounts import users
from cuttle.accounts.names import checked_name, placeholder_name
from cuttle.accounts.tables import users as users_table
from cuttle.db.locks import lock_players
from cuttle.db.transaction import Transaction
from cuttle.errors import Forbidden

RESERVED_SECONDS = 86400


def release_nickname(tx: Transaction, name: str, taker_id: int | None) -> None:
    """Lock whoever wants the name, and free it if its holder is a guest whose day is over."""
    holder = select(users_table.c.id).where(
        users.name_resembles(name),
        users_table.c.kind == "guest",
        users_table.c.nickname_until <= tx.now.wall,
    )
    lock_players(tx, taker_id, holder_id := tx.conn.scalar(holder))
    if holder_id is not None and tx.conn.scalar(holder) == holder_id:
        users.rename(tx, holder_id, placeholder_name("Guest", 9))
        users.update_user(tx, holder_id, nickname_until=None)


def _require_guest(tx: Transaction, user_id: int) -> None:
    if users.get_user(tx.conn, user_id).kind != "guest":
        raise Forbidden("guests_only")


def set_nickname(tx: Transaction, user_id: int, typed: str) -> str:
    """Giving the same nickname again reserves it for another day."""
    _require_guest(tx, user_id)
    name = checked_name(typed)
    users.require_not_retired(tx.conn, name)
    release_nickname(tx, name, user_id)
    _require_guest(tx, user_id)  # again, now that they are locked
    users.rename(tx, user_id, name)
    users.update_user(tx, user_id, nickname_until=tx.now.wall + RESERVED_SECONDS)
    return name
