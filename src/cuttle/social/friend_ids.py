"""A member's friends as bare ids, for narrowing other queries."""

from sqlalchemy import Connection, select

from cuttle.social.tables import friendships


def friend_ids(conn: Connection, user_id: int) -> list[int]:
    low, high, accepted = friendships.c["low_id", "high_id", "accepted"]
    above = select(high).where(low == user_id, accepted)
    return list(conn.scalars(above.union_all(select(low).where(high == user_id, accepted))))
