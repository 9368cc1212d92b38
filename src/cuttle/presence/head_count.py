"""How many people are online, at a cost that does not grow with them."""

from sqlalchemy import Connection, func, select, update

from cuttle.presence.tables import connections, heartbeat

# Fewer than this are counted on the spot. Of more, one process counts each second for all.
COUNTED_ON_THE_SPOT = 200

_ONLINE = select(connections.c.user_id).where(connections.c.user_id.is_not(None)).distinct()
_FIRST_ONLINE = _ONLINE.order_by(connections.c.user_id).limit(COUNTED_ON_THE_SPOT)
_COUNTS = select(
    select(func.count()).select_from(_FIRST_ONLINE.subquery()).scalar_subquery(), heartbeat.c.online
)
_EXACT = select(func.count(connections.c.user_id.distinct()))


def online_count(conn: Connection) -> int:
    counted, shared = conn.execute(_COUNTS).one()
    return int(counted if counted < COUNTED_ON_THE_SPOT else max(counted, shared))


def exact_online_count(conn: Connection) -> int:
    return conn.execute(_EXACT).scalar_one()


def store_online_count(conn: Connection, online: int) -> None:
    conn.execute(update(heartbeat).where(heartbeat.c.online != online).values(online=online))
