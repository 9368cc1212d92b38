"""Players' current ratings, and the append-only record of every change to them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import takewhile

from sqlalchemy import Connection, Select, bindparam, delete, insert, select, update

from cuttle.db.schema import AnyRow, among, upsert
from cuttle.db.transaction import Transaction
from cuttle.ratings.glicko import Rating, after_idling, games_needed, ranked_until, rate
from cuttle.ratings.ranks import Place, ranks_around_game
from cuttle.ratings.tables import past_standings, rating_ledger, ratings

CHART_POINTS = 300

_LOCKED = (
    select(ratings).where(among(ratings.c.user_id)).order_by(ratings.c.user_id).with_for_update()
)
_UPDATE = update(ratings).where(ratings.c.user_id == bindparam("whose"))


@dataclass(frozen=True, slots=True)
class RatingChange:
    """What a game did for one player. Games stored by the first release have only the defaults."""

    before: float
    after: float
    provisional: bool
    became_ranked: bool = False
    rank_before: int | None = None
    rank: int | None = None
    """Null for a player who is unranked."""
    new_peak: bool = False
    games_needed: int = 0
    """Roughly how many more rated games earn a rank."""


@dataclass(frozen=True, slots=True)
class RatingPoint:
    at: float
    rating: float


@dataclass(frozen=True, slots=True)
class ListingChanged:
    """For listeners: a moderator has taken a player off the leaderboard, or let them back."""

    user_id: int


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


def _ranked_until_after_game(row: AnyRow, after: Rating, wall: float) -> float:
    return 0.0 if row.unlisted else ranked_until(after, games_in(row) + 1, wall)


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
        "ranked_until": _ranked_until_after_game(row, after, wall),
    }


def _is_new_peak(row: AnyRow, after: Rating) -> bool:
    """A first game sets no peak worth the name, and nor does climbing back to the start."""
    return row.peak is not None and round(after.rating) > round(max(row.peak, Rating().rating))


def _changes(tx: Transaction, rows: list[AnyRow], rated: list[Rating]) -> list[RatingChange]:
    wall, seats = tx.now.wall, list(zip(rows, rated, strict=True))
    was = [Place(row.rating, row.user_id) if row.ranked_until > wall else None for row in rows]
    now = [
        Place(after.rating, row.user_id) if _ranked_until_after_game(row, after, wall) else None
        for row, after in seats
    ]
    ranks = ranks_around_game(tx.conn, was, now, wall)
    return [
        RatingChange(
            row.rating,
            after.rating,
            after.provisional,
            became_ranked=was[seat] is None and now[seat] is not None,
            rank_before=ranks[seat][0],
            rank=ranks[seat][1],
            new_peak=_is_new_peak(row, after),
            games_needed=0 if row.unlisted else games_needed(after, games_in(row) + 1),
        )
        for seat, (row, after) in enumerate(seats)
    ]


def rate_game(
    tx: Transaction, game_id: str, user_ids: Sequence[int], winner: int | None
) -> list[RatingChange]:
    """Rate both seats, each from the values before the game."""
    wall = tx.now.wall
    rows = _lock(tx, user_ids)
    before = [rating_now(row, wall) for row in rows]
    updates, entries, rated = [], [], []
    for seat, row in enumerate(rows):
        score = 0.5 if winner is None else float(winner == seat)
        after = rate(before[seat], [(before[1 - seat], score)])
        updates.append(_after_game(row, after, score, wall))
        entry = {"user_id": row.user_id, "game_id": game_id, "kind": "game", "created_at": wall}
        entries.append({**entry, **asdict(after), "change": after.rating - row.rating})
        rated.append(after)
    tx.conn.execute(_UPDATE, updates)
    tx.conn.execute(insert(rating_ledger), entries)
    return _changes(tx, rows, rated)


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
    listing = {"unlisted": not listed, "removed": not listed, "ranked_until": until}
    tx.conn.execute(_UPDATE, {"whose": user_id, **listing})
    tx.record(ListingChanged(user_id))


def retire_rating(tx: Transaction, user_id: int) -> None:
    """Take a deleted account off the leaderboard. Wins against it still count."""
    tx.conn.execute(_UPDATE, {"whose": user_id, "unlisted": True, "ranked_until": 0.0})
    tx.conn.execute(delete(past_standings).filter_by(user_id=user_id))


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
