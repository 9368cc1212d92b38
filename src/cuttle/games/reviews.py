"""Stored reviews, and the lease on one that is being worked out."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection, delete, func, select, tuple_, update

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

_TURN = (reviews.c.place, reviews.c.deadline, reviews.c.game_id)


def review_status(conn: Connection, game_id: str, now: float) -> dict[str, Any]:
    row = conn.execute(select(reviews).where(reviews.c.game_id == game_id)).first()
    if row is None:
        return {"status": "none", "progress": 0.0, "review": None, "place_in_line": None}
    place = None
    if row.review is None and row.deadline <= now:
        ahead = tuple_(*_TURN) < tuple_(row.place, row.deadline, game_id)
        count = select(func.count()).where(reviews.c.deadline <= now, ahead)
        place = conn.execute(count).scalar_one() + 1
    return {
        "status": "running" if row.review is None else "done",
        "progress": row.progress,
        "review": row.review,
        "place_in_line": place,
    }


def request_review(tx: Transaction, game_id: str, user_id: int | None, address: str) -> None:
    """Put a game in line. The new review takes the place of one that 1.0.0 stored."""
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
    outdated = reviews.c.review.is_not(None) & reviews.c.summaries.is_(None)
    tx.conn.execute(delete(reviews).where(reviews.c.game_id == game_id, outdated))
    whose = {"asker": asker, "network": network, "place": by_address}
    insert_new(tx.conn, reviews, game_id=game_id, progress=0.0, deadline=tx.now.site, **whose)


def next_waiting(conn: Connection, now: float) -> str | None:
    """The game of the next review that nobody is working on. Addresses take turns."""
    query = select(reviews.c.game_id).where(reviews.c.deadline <= now)
    game_id: str | None = conn.scalar(query.order_by(*_TURN).limit(1))
    return game_id


def take_review(tx: Transaction, game_id: str) -> bool:
    free = (reviews.c.game_id == game_id) & (reviews.c.deadline <= tx.now.site)
    taken = update(reviews).where(free).values(deadline=tx.now.site + LEASE_SECONDS)
    return tx.conn.execute(taken).rowcount == 1


def note_progress(tx: Transaction, game_id: str, progress: float) -> None:
    _update_unfinished(tx, game_id, progress=progress, deadline=tx.now.site + LEASE_SECONDS)


def store_review(tx: Transaction, game_id: str, review: Mapping[str, Any]) -> None:
    finished = {"progress": 1.0, "deadline": None, "asker": None, "network": None}
    _update_unfinished(tx, game_id, review=review, summaries=review.get("players"), **finished)


def _update_unfinished(tx: Transaction, game_id: str, **values: object) -> None:
    unfinished = (reviews.c.game_id == game_id) & reviews.c.review.is_(None)
    tx.conn.execute(update(reviews).where(unfinished).values(values))
