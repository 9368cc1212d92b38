"""Keeping entrants out of the ranked queue, only while a tournament needs them."""

from sqlalchemy import Connection, select

from cuttle.db.transaction import Moment, Transaction
from cuttle.errors import Refusal
from cuttle.lobby.starting import end_seeks
from cuttle.lobby.tables import seeks
from cuttle.notifications.inbox import Message, Param, notify
from cuttle.tournaments.answers import TournamentEntry
from cuttle.tournaments.listings import entries_of
from cuttle.tournaments.store import UNFINISHED
from cuttle.tournaments.tables import entrants, tournaments

_SEEKING_ENTRANTS = (
    select(seeks.c.user_id)
    .join(entrants, entrants.c.user_id == seeks.c.user_id)
    .join(tournaments, tournaments.c.id == entrants.c.tournament_id)
    .where(UNFINISHED, entrants.c.status == "active")
    .distinct()
)


def _keeping(conn: Connection, user_id: int, now: Moment) -> TournamentEntry | None:
    return next((each for each in entries_of(conn, user_id, now) if each.keeps_from_queue), None)


def require_not_due(conn: Connection, user_id: int, now: Moment) -> None:
    if entry := _keeping(conn, user_id, now):
        arena = entry.next == "pairing"
        raise Refusal("in_tournament.arena" if arena else "in_tournament", name=entry.name)


def seekers_due(conn: Connection, now: Moment) -> list[int]:
    """Those who joined the queue before their tournament needed them."""
    return [each for each in conn.scalars(_SEEKING_ENTRANTS).all() if _keeping(conn, each, now)]


def take_from_queue(tx: Transaction, user_id: int) -> None:
    entry = _keeping(tx.conn, user_id, tx.now)
    if entry is not None and end_seeks(tx, [user_id]):
        params: dict[str, Param] = {"tournament_id": entry.tournament_id, "name": entry.name}
        subject = f"tournament:{entry.tournament_id}:match"
        notify(tx, user_id, Message("tournament_due", subject, params=params, important=True))
