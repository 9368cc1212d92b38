"""Players' current ratings, and the append-only record of every change to them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import takewhile

from sqlalchemy import Connection, Select, bindparam, insert, select, update

from cuttle.db.schema import AnyRow, upsert
from cuttle.db.transaction import Transaction
from cuttle.ratings.glicko import Rating, after_idling, ranked_until, rate
from cuttle.ratings.tables import rating_ledger, ratings

CHART_POINTS = 300

_LOCKED = (
    select(ratings)
    .where(ratings.c.user_id.in_(bindparam("ids", expanding=True)))
    .order_by(ratings.c.user_id)
    .with_for_update()
)
_UPDATE = update(ratings).where(ratings.c.user_id == bindparam("whose"))


@dataclass(frozen=True, slots=True)
class RatingChange:
    before: float
    after: float
    provisional: bool


@dataclass(frozen=True, slots=True)
class RatingPoint:
    at: float
    rating: float


def rating_now(row: AnyRow, wall: float) -> Rating:
    """The rating in a row that has the columns of `ratings`, perhaps from an outer join."""
    if row.rating is None:
        return Rating()
    return after_idling(Rating(row.rating, row.rd, row.volatility), wall - row.rated_at)


def games_in(row: AnyRow) -> int:
    return int(row.wins + row.losses + row.draws)


def _lock(tx: Transaction, user_ids: Sequence[int]) -> list[AnyRow]:
    """The users' rows, made if need be, which nobody else can change until the commit."""
    rows = {row.user_id: row for row in tx.conn.execute(_LOCKED, {"ids": user_ids})}
    if missing := sorted(set(user_ids) - set(rows)):
        start = {**asdict(Rating()), "rated_at": tx.now.wall}
        tx.conn.execute(
            upsert(tx.conn, ratings).on_conflict_do_nothing(),
            [{"user_id": user_id, **start} for user_id in missing],
        )
        return _lock(tx, user_ids)
    return [rows[user_id] for user_id in user_ids]


def _after_game(row: AnyRow, after: Rating, score: float, wall: float) -> dict[str, object]:
    won, lost = score == 1, score == 0
    streak = max(row.streak, 0) + 1 if won else min(row.streak, 0) - 1 if lost else 0
    return {
        "whose": row.user_id,
        **asdict(after),
        "rated_at": wall,
        "wins": row.wins + won,
        "losses": row.losses + lost,
        "draws": row.draws + (not won and not lost),
        "peak": max(row.peak or after.rating, after.rating),
        "streak": streak,
        "best_streak": max(row.best_streak, streak),
        "ranked_until": 0.0 if row.unlisted else ranked_until(after, games_in(row) + 1, wall),
    }


def rate_game(
    tx: Transaction, game_id: str, user_ids: Sequence[int], winner: int | None
) -> list[RatingChange]:
    """Rate both seats, each from the values before the game."""
    wall = tx.now.wall
    rows = _lock(tx, user_ids)
    before = [rating_now(row, wall) for row in rows]
    updates, entries, changes = [], [], []
    for seat, row in enumerate(rows):
        score = 0.5 if winner is None else float(winner == seat)
        after = rate(before[seat], [(before[1 - seat], score)])
        updates.append(_after_game(row, after, score, wall))
        entry = {"user_id": row.user_id, "game_id": game_id, "kind": "game", "created_at": wall}
        entries.append({**entry, **asdict(after), "change": after.rating - row.rating})
        changes.append(RatingChange(row.rating, after.rating, after.provisional))
    tx.conn.execute(_UPDATE, updates)
    tx.conn.execute(insert(rating_ledger), entries)
    return changes


def refund(tx: Transaction, user_id: int, game_ids: Select[str]) -> float:
    """Give back what these games cost on balance, once, and return how many points that is.

    Points that were won back since must not count twice, so no refund sets a new peak.
    """
    [row] = _lock(tx, [user_id])
    newest_first = tx.conn.execute(
        select(*rating_ledger.c["game_id", "kind", "change"])
        .where(rating_ledger.c.user_id == user_id, rating_ledger.c.game_id.in_(game_ids))
        .order_by(rating_ledger.c.id.desc())
    ).all()
    unsettled = list(takewhile(lambda entry: entry.kind == "game", newest_first))
    lost = -sum(entry.change for entry in unsettled)
    if lost <= 0:
        return 0.0
    points: float = max(0.0, min(lost, max(row.peak, Rating().rating) - row.rating))
    after = Rating(row.rating + points, row.rd, row.volatility)
    # Even a refund of nothing is filed, under the latest of the games, and settles them all.
    entry = {"user_id": user_id, "game_id": unsettled[0].game_id, "created_at": tx.now.wall}
    tx.conn.execute(
        insert(rating_ledger).values(kind="refund", change=points, **entry, **asdict(after))
    )
    peak = max(row.peak, after.rating)
    tx.conn.execute(_UPDATE, {"whose": user_id, "rating": after.rating, "peak": peak})
    return points


def set_listed(tx: Transaction, user_id: int, listed: bool) -> None:
    """Allow or forbid a place on the leaderboard."""
    [row] = _lock(tx, [user_id])
    stored = Rating(row.rating, row.rd, row.volatility)
    until = ranked_until(stored, games_in(row), row.rated_at) if listed else 0.0
    tx.conn.execute(_UPDATE, {"whose": user_id, "unlisted": not listed, "ranked_until": until})


def rating_history(
    conn: Connection, user_id: int, limit: int | None = CHART_POINTS
) -> list[RatingPoint]:
    """The latest changes, oldest first."""
    rows = conn.execute(
        select(rating_ledger.c.created_at, rating_ledger.c.rating)
        .where(rating_ledger.c.user_id == user_id)
        .order_by(rating_ledger.c.id.desc())
        .limit(limit)
    ).all()
    return [RatingPoint(*row) for row in reversed(rows)]
