"""Stored reviews, and the lease on one that is being worked out."""

from collections.abc import Collection, Mapping
from typing import Any

from sqlalchemy import Connection, func, select, update

from cuttle.accounts.tokens import token_hash
from cuttle.db.schema import insert_new
from cuttle.db.transaction import Transaction
from cuttle.errors import TooSoon
from cuttle.games.tables import reviews

LEASE_SECONDS = 20.0
# How many may wait. One address has room for a club night, and for a small part of the whole.
MAX_WAITING = 300
MAX_WAITING_BY_ADDRESS = 60
MAX_WAITING_BY_PERSON = 5


def review_status(conn: Connection, game_id: str) -> dict[str, Any]:
    row = conn.execute(select(reviews).where(reviews.c.game_id == game_id)).first()
    if row is None:
        return {"status": "none", "progress": 0.0, "review": None}
    status = "running" if row.review is None else "done"
    return {"status": status, "progress": row.progress, "review": row.review}


def request_review(tx: Transaction, game_id: str, user_id: int | None, address: str) -> None:
    asker, network = token_hash(str(user_id or address)), token_hash(address)
    waiting = select(
        func.count(),
        func.count().filter(reviews.c.network == network),
        func.count().filter(reviews.c.asker == asker),
    ).where(reviews.c.deadline.is_not(None))
    in_all, by_address, by_person = tx.conn.execute(waiting).one()
    if by_person >= MAX_WAITING_BY_PERSON:
        raise TooSoon("rate_limited.own_reviews", 30)
    if by_address >= MAX_WAITING_BY_ADDRESS or in_all >= MAX_WAITING:
        raise TooSoon("rate_limited.review_queue", 60)
    whose = {"asker": asker, "network": network, "place": by_address}
    insert_new(tx.conn, reviews, game_id=game_id, progress=0.0, deadline=tx.now.site, **whose)


def next_waiting(conn: Connection, now: float) -> str | None:
    """The game of the next review that nobody is working on. Addresses take turns."""
    query = select(reviews.c.game_id).where(reviews.c.deadline <= now)
    game_id: str | None = conn.scalar(query.order_by(reviews.c.place, reviews.c.deadline).limit(1))
    return game_id


def take_review(tx: Transaction, game_id: str) -> bool:
    free = (reviews.c.game_id == game_id) & (reviews.c.deadline <= tx.now.site)
    taken = update(reviews).where(free).values(deadline=tx.now.site + LEASE_SECONDS)
    return tx.conn.execute(taken).rowcount == 1


def note_progress(tx: Transaction, game_id: str, progress: float) -> None:
    _update_unfinished(tx, game_id, progress=progress, deadline=tx.now.site + LEASE_SECONDS)


def without_marks(review: Mapping[str, Any], plies: Collection[int]) -> dict[str, Any]:
    return {**review, "marks": [mark for mark in review["marks"] if mark["ply"] not in plies]}


def store_review(tx: Transaction, game_id: str, review: object) -> None:
    _update_unfinished(
        tx, game_id, progress=1.0, deadline=None, review=review, asker=None, network=None
    )


def _update_unfinished(tx: Transaction, game_id: str, **values: object) -> None:
    unfinished = (reviews.c.game_id == game_id) & reviews.c.review.is_(None)
    tx.conn.execute(update(reviews).where(unfinished).values(values))
