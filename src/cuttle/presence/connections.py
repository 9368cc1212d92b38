"""The sockets of every process, and the games that they are at."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import (
    ColumnElement,
    Connection,
    Exists,
    bindparam,
    delete,
    exists,
    func,
    insert,
    select,
)
from sqlalchemy.exc import IntegrityError

from cuttle.db.schema import among, insert_new
from cuttle.db.transaction import Transaction
from cuttle.errors import Unavailable
from cuttle.presence.tables import attendance, connections, processes

_COUNT_FOR_USER = select(func.count()).where(connections.c.user_id == bindparam("user_id"))
_SEATS_TAKEN = select(attendance.c.seat, attendance.c.confirms).where(
    attendance.c.game_id == bindparam("game_id"), attendance.c.seat.is_not(None)
)
_STOP_ATTENDING = delete(attendance).where(
    attendance.c.connection_id == bindparam("connection_id"),
    attendance.c.game_id == bindparam("game_id"),
)
_WATCHERS = (
    select(attendance.c.game_id, func.count())
    .where(among(attendance.c.game_id), attendance.c.seat.is_(None))
    .group_by(attendance.c.game_id)
)


@dataclass(frozen=True, slots=True)
class Departures:
    """Who and what some closed sockets belonged to. Other sockets may remain for each."""

    user_ids: list[int]
    seats: list[tuple[str, int]]


@dataclass(frozen=True, slots=True)
class Seating:
    taken: set[int]
    """The seats whose players have the game open."""
    confirming: set[int]
    """Those whose pages will say when the game has been seen, since their socket may be dead."""

    @property
    def looking(self) -> set[int]:
        return self.taken - self.confirming


def add_connection(
    tx: Transaction,
    connection_id: str,
    process_id: str,
    user_id: int | None,
    by_token: bool = False,
) -> None:
    row = {"id": connection_id, "process_id": process_id, "user_id": user_id, "by_token": by_token}
    try:
        tx.conn.execute(insert(connections), row)
    except IntegrityError:  # this process has been taken for dead, and will soon rejoin
        raise Unavailable from None


def departures_of(conn: Connection, connection_ids: Collection[str]) -> Departures:
    seats = conn.execute(
        select(attendance.c.game_id, attendance.c.seat).where(
            attendance.c.connection_id.in_(connection_ids), attendance.c.seat.is_not(None)
        )
    )
    vacated = sorted({(game_id, seat) for game_id, seat in seats})
    owners = select(connections.c.user_id).where(connections.c.id.in_(connection_ids))
    return Departures(sorted(set(conn.scalars(owners)) - {None}), vacated)


def remove_connections(tx: Transaction, connection_ids: Collection[str]) -> Departures:
    departed = departures_of(tx.conn, connection_ids)
    tx.conn.execute(delete(connections).where(connections.c.id.in_(connection_ids)))
    return departed


def dead_processes(conn: Connection, site_time: float) -> list[str]:
    return list(conn.scalars(select(processes.c.id).where(processes.c.lease_until < site_time)))


def condemn(tx: Transaction, process_id: str) -> bool:
    """Make a lapsed lease final, unless the process has just renewed it."""
    lapsed = (processes.c.id == process_id) & (processes.c.lease_until < tx.now.site)
    return tx.conn.execute(processes.update().where(lapsed).values(lease_until=0.0)).rowcount == 1


def connections_of(conn: Connection, process_id: str, limit: int) -> list[str]:
    query = select(connections.c.id).where(connections.c.process_id == process_id)
    return list(conn.scalars(query.limit(limit)))


def remove_process(tx: Transaction, process_id: str) -> None:
    tx.conn.execute(delete(processes).where(processes.c.id == process_id))


def socket_count(conn: Connection, user_id: int) -> int:
    return conn.execute(_COUNT_FOR_USER, {"user_id": user_id}).scalar_one()


def is_online(user_id: ColumnElement[int]) -> Exists:
    return exists().where(connections.c.user_id == user_id)


def all_sockets_count(conn: Connection) -> int:
    return conn.execute(select(func.count()).select_from(connections)).scalar_one()


def attend(
    tx: Transaction, connection_id: str, game_id: str, seat: int | None, confirms: bool
) -> None:
    key = {"connection_id": connection_id, "game_id": game_id}
    try:
        insert_new(tx.conn, attendance, **key, seat=seat, confirms=confirms)
    except IntegrityError:  # the socket closed meanwhile
        raise Unavailable from None


def stop_attending(conn: Connection, connection_id: str, game_id: str) -> None:
    conn.execute(_STOP_ATTENDING, {"connection_id": connection_id, "game_id": game_id})


def seating_at(conn: Connection, game_id: str) -> Seating:
    rows = conn.execute(_SEATS_TAKEN, {"game_id": game_id}).all()
    return Seating({row.seat for row in rows}, {row.seat for row in rows if row.confirms})


def is_in_seat(conn: Connection, game_id: str, seat: int) -> bool:
    return seat in seating_at(conn, game_id).taken


def is_at_game(conn: Connection, user_id: int, game_id: str) -> bool:
    at_game = select(attendance.c.game_id).join(connections).filter_by(user_id=user_id)
    return conn.scalar(at_game.where(attendance.c.game_id == game_id).limit(1)) is not None


def watcher_counts(conn: Connection, game_ids: Collection[str]) -> dict[str, int]:
    return dict(conn.execute(_WATCHERS, {"ids": list(game_ids)}).all())
