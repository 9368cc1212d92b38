"""Clearing away guests who left nothing that anyone would miss."""

from sqlalchemy import ColumnElement, delete, exists, select

from cuttle.accounts.tables import users
from cuttle.db.locks import lock_players
from cuttle.db.transaction import Transaction
from cuttle.fairplay.tables import reports
from cuttle.games.history import has_games
from cuttle.lobby.tables import challenges
from cuttle.presence.connections import is_online
from cuttle.puzzles.progress import has_attempts
from cuttle.tournaments.listings import has_entered

UNUSED_SECONDS = 7 * 86400
GUESTS_AT_A_TIME = 500

_IN_USE = (
    has_games(users.c.id),
    has_entered(users.c.id),
    has_attempts(users.c.id),
    is_online(users.c.id),
    *(
        exists().where(column == users.c.id, ~reports.c.closed)
        for column in reports.c["reporter_id", "subject_id"]
    ),
    *(
        exists().where(column == users.c.id, challenges.c.status == "open")
        for column in challenges.c["host_id", "opponent_id"]
    ),
)


def _unused(wall: float) -> list[ColumnElement[bool]]:
    old = users.c.created_at < wall - UNUSED_SECONDS
    return [users.c.kind == "guest", old, *(~each for each in _IN_USE)]


def clear_unused_guests(tx: Transaction) -> None:
    unused = _unused(tx.now.wall)
    found = tx.conn.scalars(select(users.c.id).where(*unused).limit(GUESTS_AT_A_TIME)).all()
    if not found:
        return
    # The row's lock waits for whoever is adding a row that refers to it. Then all is asked again.
    lock_players(tx, *found)
    candidate = users.c.id.in_(found)
    tx.conn.execute(select(users.c.id).where(candidate).order_by(users.c.id).with_for_update())
    tx.conn.execute(delete(users).where(candidate, *unused))
