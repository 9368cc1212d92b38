"""The choice not to be named among those who are online."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, delete, exists, select

from cuttle.accounts.tables import users
from cuttle.accounts.users import lock_actor
from cuttle.db.schema import among, insert_new
from cuttle.db.transaction import Transaction
from cuttle.presence.connections import is_online
from cuttle.presence.tables import hidden_players


def _is_hidden(user_id: ColumnElement[int] | int) -> ColumnElement[bool]:
    return exists().where(hidden_players.c.user_id == user_id)


def shows_online(user_id: ColumnElement[int]) -> ColumnElement[bool]:
    return is_online(user_id) & ~_is_hidden(user_id)


def names_online(conn: Connection, user_ids: Collection[int]) -> list[str]:
    query = select(users.c.username).where(among(users.c.id), shows_online(users.c.id))
    return sorted(conn.scalars(query, {"ids": list(user_ids)}))


def is_listed_online(conn: Connection, user_id: int) -> bool:
    return not conn.scalar(select(_is_hidden(user_id)))


def set_listed_online(tx: Transaction, user_id: int, listed: bool) -> None:
    lock_actor(tx, user_id)
    if listed:
        forget_listing(tx, user_id)
    else:
        insert_new(tx.conn, hidden_players, user_id=user_id)
    tx.tell(user_id)


def forget_listing(tx: Transaction, user_id: int) -> None:
    tx.conn.execute(delete(hidden_players).filter_by(user_id=user_id))
