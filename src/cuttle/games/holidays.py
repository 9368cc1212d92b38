"""Holidays, which stop a player's clocks in all their correspondence games."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import Connection, delete, select

from cuttle.accounts.users import lock_actor
from cuttle.db.schema import upsert
from cuttle.db.transaction import Moment, Transaction
from cuttle.errors import Refusal
from cuttle.games.days import DAY, Correspondence, Days
from cuttle.games.game import Game
from cuttle.games.history import lock_with_opponents
from cuttle.games.store import lock_game, save_game
from cuttle.games.tables import holidays
from cuttle.games.turns import note_turn, tell_of_turn

DAYS_A_YEAR = 21


@dataclass(frozen=True, slots=True)
class Holiday:
    ends_at: float | None
    """Null unless the player is on holiday."""
    days_left: int
    """That may still be taken in this calendar year."""


def _year(now: Moment) -> int:
    return datetime.fromtimestamp(now.wall, UTC).year


def _stored(conn: Connection, user_id: int, now: Moment) -> tuple[float, int]:
    """When the latest holiday ends or ended, and the days taken this year."""
    row = conn.execute(select(holidays).filter_by(user_id=user_id)).first()
    return (row.until, row.days_taken if row.year == _year(now) else 0) if row else (0.0, 0)


def holiday_of(conn: Connection, user_id: int, now: Moment) -> Holiday:
    until, taken = _stored(conn, user_id, now)
    return Holiday(now.date_of(until) if until > now.site else None, DAYS_A_YEAR - taken)


def new_correspondence(conn: Connection, days: Days, user_ids: Sequence[int]) -> Correspondence:
    query = select(holidays.c.user_id, holidays.c.until).where(holidays.c.user_id.in_(user_ids))
    until = {row.user_id: row.until for row in conn.execute(query)}
    return Correspondence(days, (until.get(user_ids[0], 0.0), until.get(user_ids[1], 0.0)))


def _stop_clock(tx: Transaction, game: Game, seat: int, until: float) -> None:
    now, before = tx.now.site, game.correspondence
    if before is None or game.deadline is None or game.is_overdue(now):
        return
    game = game._replace(correspondence=before.with_holiday(seat, until))
    if game.to_move == seat and game.deadline is not None:
        game = game._replace(deadline=until + before.time_left(seat, game.deadline, now))
        note_turn(tx, game)
        if until > now:  # in place of any reminder, whose date no longer holds
            tell_of_turn(tx, game, read=True)
    save_game(tx, game)
    tx.tell(*game.people)


def set_holiday(tx: Transaction, user_id: int, days: int) -> Holiday:
    """Be on holiday for so many days from now. 0 ends it, and returns the days not yet begun."""
    games = lock_with_opponents(tx, user_id)
    lock_actor(tx, user_id)
    was_until, taken = _stored(tx.conn, user_id, tx.now)
    taken = max(0, taken - math.floor(max(0.0, was_until - tx.now.site - 1) / DAY))
    if taken + days > DAYS_A_YEAR:
        raise Refusal("too_many.holiday", count=DAYS_A_YEAR - taken)
    until = tx.now.site + days * DAY
    row = {"until": until, "year": _year(tx.now), "days_taken": taken + days}
    tx.conn.execute(
        upsert(tx.conn, holidays)
        .values(user_id=user_id, **row)
        .on_conflict_do_update(index_elements=["user_id"], set_=row)
    )
    for game in games:
        _stop_clock(tx, lock_game(tx, game.id), game.require_seat(user_id), until)
    tx.tell(user_id)
    return holiday_of(tx.conn, user_id, tx.now)


def extend_holiday_to(tx: Transaction, user_id: int, game_ids: Sequence[str]) -> None:
    """Stop the clocks of games that a player has taken over, if they are on holiday."""
    until, _ = _stored(tx.conn, user_id, tx.now)
    if until > tx.now.site:
        for game_id in game_ids:
            game = lock_game(tx, game_id)
            _stop_clock(tx, game, game.require_seat(user_id), until)


def forget_holidays(tx: Transaction, user_id: int) -> None:
    tx.conn.execute(delete(holidays).filter_by(user_id=user_id))
