"""Showing at the tables that a player's name, look or account has changed."""

from sqlalchemy import or_, select, union, update

from cuttle.db.locks import lock_players
from cuttle.db.transaction import Transaction
from cuttle.games.tables import games, seats
from cuttle.presence.tables import attendance


def refresh_tables_of(tx: Transaction, user_id: int) -> None:
    """Their unfinished games, and the finished ones that somebody still has open."""
    lock_players(tx, user_id)
    shown = union(select(seats.c.game_id).filter_by(user_id=user_id), select(attendance.c.game_id))
    own = or_(games.c.player0_id == user_id, games.c.player1_id == user_id)
    raising = update(games).where(own, games.c.id.in_(shown)).values(version=games.c.version + 1)
    for game_id, version in tx.conn.execute(raising.returning(games.c.id, games.c.version)):
        tx.news.topics["game"][game_id] = version
