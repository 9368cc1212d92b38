"""The order in which every transaction takes its locks, so that none waits for another in a ring.

1. A tournament's row.
2. Players, all at once, with `lock_players`. `lock_game` takes a game's own two.
3. Games.
4. What belongs to those players and games: ratings, tournament matches, challenges, seeks, seats,
   sockets and notifications. Two steps that hold their players never meet here.
5. Users' and topics' versions, which `perform` raises last.

So a listener, which runs with players and a game locked, never locks a tournament. A step may skip
ranks, as the sweep of expired challenges and a tournament's notices do, but never goes back to one.
Such a step can still deadlock within rank 4, and one of the two is then run again. SQLite has
one writer at a time, and needs none of this.
"""

from collections.abc import Mapping

from sqlalchemy import ARRAY, BigInteger, Executable, Select, bindparam, cast, func, select

from cuttle.db.transaction import Transaction


def locking(user_ids: Select[int]) -> Executable:
    """A statement for `take_locks` that locks the players selected, lowest id first."""
    ordered = user_ids.order_by(user_ids.selected_columns[0]).subquery()
    # Advisory locks leave the users' rows free for rank 5. Negative keys are players'.
    return select(func.pg_advisory_xact_lock(-ordered.c[0]))


def take_locks(tx: Transaction, statement: Executable, parameters: Mapping[str, object]) -> None:
    if tx.conn.dialect.name == "postgresql":
        tx.conn.execute(statement, parameters)


_LISTED = locking(select(func.unnest(cast(bindparam("ids"), ARRAY(BigInteger))).label("id")))


def lock_players(tx: Transaction, *user_ids: int | None) -> None:
    """Until the commit, no other step starts or ends a game of theirs, or changes their account."""
    take_locks(tx, _LISTED, {"ids": [each for each in user_ids if each is not None]})
