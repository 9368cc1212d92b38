"""How many of one pair's games in a day are rated, so that two accounts cannot feed each other.

Rematches have one allowance, and the games that the site pairs (queue, tournaments) another.
"""

from typing import NamedTuple

from sqlalchemy import Connection, Select, bindparam, func, select

from cuttle.games.tables import results

WINDOW_SECONDS = 86400

_RECENT_RATED = (results.c.category == "rated") & (results.c.finished_at > bindparam("since"))
_REMATCH = results.c.pairing == "rematch"
_BETWEEN = select(func.count()).where(
    results.c.user_id == bindparam("one"),
    results.c.opponent_id == bindparam("other"),
    _RECENT_RATED,
)
_REMATCHES, _PAIRINGS = _BETWEEN.where(_REMATCH), _BETWEEN.where(~_REMATCH)


class DailyCaps(NamedTuple):
    rematches: int
    pairings: int


def _count(conn: Connection, query: Select[int], one: int, other: int, wall: float) -> int:
    pair = {"one": one, "other": other, "since": wall - WINDOW_SECONDS}
    return conn.execute(query, pair).scalar_one()


def may_rate_rematch(conn: Connection, one: int, other: int, wall: float, cap: int) -> bool:
    return _count(conn, _REMATCHES, one, other, wall) < cap


def may_rate_pairing(conn: Connection, one: int, other: int, wall: float, cap: int) -> bool:
    """For a game from the queue or in a tournament. If not, its `rated_reason` is `pair_cap`."""
    return _count(conn, _PAIRINGS, one, other, wall) < cap


def capped_pairs(
    conn: Connection, user_ids: Select[int], wall: float, cap: int
) -> set[frozenset[int]]:
    """The selected users, each with the opponents against whom they have reached the cap."""
    pair = results.c["user_id", "opponent_id"]
    query = select(*pair).where(results.c.user_id.in_(user_ids), _RECENT_RATED, ~_REMATCH)
    capped = query.group_by(*pair).having(func.count() >= cap)
    return set(map(frozenset, conn.execute(capped, {"since": wall - WINDOW_SECONDS})))
