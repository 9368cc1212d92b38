"""A member's friends as bare ids, for narrowing other queries."""

from sqlalchemy import CompoundSelect, Connection, select

from cuttle.social.tables import friendships


def select_friend_ids(user_id: int) -> CompoundSelect[int]:
    low, high, accepted = friendships.c["low_id", "high_id", "accepted"]
    above = select(high).where(low == user_id, accepted)
    return above.union_all(select(low).where(high == user_id, accepted))


def friend_ids(conn: Connection, user_id: int) -> list[int]:
    return list(conn.scalars(select_friend_ids(user_id)))
