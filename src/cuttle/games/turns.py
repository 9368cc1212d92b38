"""Whose turn it is in correspondence games: keeping track, telling them, and reminding them."""

from sqlalchemy import Connection, func, select, update

from cuttle.db.transaction import Transaction
from cuttle.games.events import GameCreated, MoveMade
from cuttle.games.game import Game
from cuttle.games.history import open_games
from cuttle.games.notices import confirm_seen, game_subject
from cuttle.games.policy import CORRESPONDENCE
from cuttle.games.store import lock_game, lock_game_if_seated
from cuttle.games.tables import seats
from cuttle.notifications.choices import choices_of
from cuttle.notifications.inbox import Message, notify, withdraw
from cuttle.presence.connections import seating_at


def _reminder_time(tx: Transaction, game: Game, seat: int) -> float:
    assert game.correspondence is not None and game.deadline is not None
    due = game.correspondence.reminder_time(seat, game.deadline)
    quiet = choices_of(tx.conn, game.people[seat]).quiet_hours
    if quiet is None:
        return due
    date = tx.now.date_of(due)
    return due + quiet.in_time(date, tx.now.date_of(game.deadline)) - date


def reschedule_reminders(tx: Transaction, user_id: int) -> None:
    """For when the quiet hours of a player, who must be locked, have changed."""
    to_come = (seats.c.user_id == user_id) & seats.c.remind_at.is_not(None)
    game_ids = set(tx.conn.scalars(select(seats.c.game_id).where(to_come)))
    for game in open_games(tx.conn, user_id):
        if game.id in game_ids:
            own = update(seats).filter_by(user_id=user_id, game_id=game.id)
            remind_at = _reminder_time(tx, game, game.require_seat(user_id))
            tx.conn.execute(own.values(remind_at=remind_at))


def note_turn(tx: Transaction, game: Game) -> None:
    """Mark the seat that the game waits for, and set its reminder."""
    for seat, user_id in enumerate(game.people):
        waiting = seat == game.to_move
        remind_at = _reminder_time(tx, game, seat) if waiting else None
        own = update(seats).filter_by(user_id=user_id, game_id=game.id)
        tx.conn.execute(own.values(waiting=waiting, remind_at=remind_at))
    tx.tell(*game.people)


def tell_of_turn(tx: Transaction, game: Game, *, read: bool = False) -> None:
    seat = game.to_move
    assert seat is not None
    params = {"days": game.days, "first": game.ply == 0}
    message = Message("your_turn", game_subject(game), game.id, game.people[1 - seat], {**params})
    read = read or seat in seating_at(tx.conn, game.id).looking
    notify(tx, game.people[seat], message, read=read)


def note_first_turn(tx: Transaction, created: GameCreated) -> None:
    if created.game.policy.moves_heard:
        note_turn(tx, created.game)
        tell_of_turn(tx, created.game)


def note_move(tx: Transaction, moved: MoveMade) -> None:
    game, mover_id = moved.game, moved.game.people[moved.seat]
    note_turn(tx, game)
    _note_seen(tx, game.id, mover_id, game.ply)
    withdraw(tx, mover_id, game_subject(game))
    if game.to_move != moved.seat:
        tell_of_turn(tx, game)


def see_game(tx: Transaction, game_id: str, user_id: int, ply: int) -> None:
    game = lock_game_if_seated(tx, game_id, user_id)
    game.require_seat(user_id)
    confirm_seen(tx, user_id, game_id)
    _note_seen(tx, game_id, user_id, min(ply, game.ply))


def _note_seen(tx: Transaction, game_id: str, user_id: int, ply: int) -> None:
    own = update(seats).filter_by(user_id=user_id, game_id=game_id, slot=CORRESPONDENCE.slot)
    tx.conn.execute(own.where(func.coalesce(seats.c.seen_ply, 0) < ply).values(seen_ply=ply))


def waiting_count(conn: Connection, user_id: int) -> int:
    """How many games wait for the player's decision."""
    waiting = select(func.count()).where(seats.c.user_id == user_id, seats.c.waiting)
    return conn.execute(waiting).scalar_one()


def games_to_remind_of(conn: Connection, now: float, limit: int) -> list[str]:
    return list(conn.scalars(select(seats.c.game_id).where(seats.c.remind_at <= now).limit(limit)))


def remind(tx: Transaction, game_id: str) -> None:
    game, now = lock_game(tx, game_id), tx.now.site
    due = update(seats).where(seats.c.game_id == game_id, seats.c.remind_at <= now)
    user_id = tx.conn.scalar(due.values(remind_at=None).returning(seats.c.user_id))
    if user_id is not None and game.deadline is not None and not game.is_overdue(now):
        opponent_id = game.people[1 - game.require_seat(user_id)]
        params = {
            "deadline_at": tx.now.date_of(game.deadline),
            "seconds": round(game.deadline - now),
        }
        notify(
            tx,
            user_id,
            Message("deadline_near", game_subject(game), game.id, opponent_id, {**params}),
        )
