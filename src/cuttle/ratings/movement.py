"""Where everybody stood a week ago, worked out from the ledger once a day and in batches."""

from typing import NamedTuple

from sqlalchemy import Connection, select, update

from cuttle.db.schema import insert_new, upsert
from cuttle.db.transaction import Transaction
from cuttle.ratings.glicko import Rating, after_idling
from cuttle.ratings.tables import past_standings, past_standings_schedule, rating_ledger, ratings

DAY = 86400
BATCH = 1000
# After this long, another process takes over from one that did not finish.
CLAIM_SECONDS = 900


class PastRating(NamedTuple):
    """These sort as the leaderboard does, from its foot."""

    ranked: bool
    rating: float
    user_id: int


def week_start(wall: float) -> float:
    """The week is today and the six days before it, in UTC."""
    return (wall // DAY - 6) * DAY


def claim_past_standings(tx: Transaction) -> bool:
    """Whether they are due to be written, and by this caller."""
    insert_new(tx.conn, past_standings_schedule, id=1, due_at=0)
    due = update(past_standings_schedule).where(past_standings_schedule.c.due_at <= tx.now.wall)
    return tx.conn.execute(due.values(due_at=tx.now.wall + CLAIM_SECONDS)).rowcount == 1


def postpone_past_standings(tx: Transaction, written_at: float) -> None:
    tx.conn.execute(update(past_standings_schedule).values(due_at=(written_at // DAY + 1) * DAY))


def past_ratings(conn: Connection, at: float, after_id: int) -> list[PastRating]:
    """The next batch, by id, of those who had a rating then, deleted accounts apart."""
    earlier, then = rating_ledger.alias(), rating_ledger.c
    last_entry = (
        select(earlier.c.id)
        .where(earlier.c.user_id == ratings.c.user_id, earlier.c.created_at < at)
        .order_by(earlier.c.id.desc())
        .limit(1)
        .scalar_subquery()
    )
    rows = conn.execute(
        select(*ratings.c["user_id", "unlisted"], *then["created_at", "rating", "rd", "volatility"])
        .join_from(ratings, rating_ledger, then.id == last_entry)
        .where(ratings.c.user_id > after_id, ratings.c.removed | ~ratings.c.unlisted)
        .order_by(ratings.c.user_id)
        .limit(BATCH)
    )
    past = []
    for user_id, unlisted, rated_at, *values in rows:
        rating = after_idling(Rating(*values), at - rated_at)
        # No RD gets low enough in fewer games than a rank asks for, so those need no counting.
        past.append(PastRating(not (unlisted or rating.provisional), rating.rating, user_id))
    return past


def store_past_standings(tx: Transaction, best_first: list[PastRating], first_rank: int) -> None:
    rows = [
        {"user_id": user_id, "rating": rating, "rank": rank if ranked else None}
        for rank, (ranked, rating, user_id) in enumerate(best_first, first_rank)
    ]
    new = upsert(tx.conn, past_standings)
    changes = {"rating": new.excluded.rating, "rank": new.excluded.rank}
    tx.conn.execute(new.on_conflict_do_update(index_elements=["user_id"], set_=changes), rows)
