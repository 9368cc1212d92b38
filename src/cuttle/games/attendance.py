"""Sockets arriving at a game and leaving it."""

from cuttle.db.transaction import Transaction
from cuttle.games.game import Game
from cuttle.games.moves import begun
from cuttle.games.series import with_seat
from cuttle.games.store import lock_game, lock_game_if_seated, lock_players_of, save_game
from cuttle.notifications.inbox import mark_seen
from cuttle.presence.connections import attend, is_in_seat, stop_attending


def join(
    tx: Transaction, game_id: str, connection_id: str, user_id: int | None, confirms: bool = False
) -> Game:
    """Take the user's seat or else watch. The game begins once both seats are taken."""
    game = lock_game_if_seated(tx, game_id, user_id)
    seat = game.seat_of(user_id)
    attend(tx, connection_id, game_id, seat, confirms)
    if user_id is not None and seat is not None and not confirms:
        mark_seen(tx, user_id, game_id=game_id)
    if seat is None or game.status == "over" or game.away[seat] is None:
        return game
    game = game._replace(away=with_seat(game.away, seat, None))
    if game.status == "waiting" and game.away == (None, None):
        game = begun(game, tx.now.site)
        if game.policy.holds_seats and not is_in_seat(tx.conn, game_id, 1 - seat):
            game = game._replace(away=with_seat(game.away, 1 - seat, tx.now.site))
        tx.tell(*game.people)
    return save_game(tx, game)


def leave_seat(tx: Transaction, game_id: str, connection_id: str, seat: int) -> None:
    lock_players_of(tx, [game_id])
    stop_attending(tx.conn, connection_id, game_id)
    note_vacancy(tx, game_id, seat)


def note_vacancy(tx: Transaction, game_id: str, seat: int) -> None:
    """A socket has left a seat. Its player is gone only if that was their last."""
    game = lock_game(tx, game_id)
    if game.status == "over" or game.away[seat] is not None or not game.policy.needs_presence:
        return
    if game.status == "waiting" and game.policy.holds_seats:
        return  # someone who came is never the no-show
    if not is_in_seat(tx.conn, game_id, seat):
        save_game(tx, game._replace(away=with_seat(game.away, seat, tx.now.site)))


def extend_wait(tx: Transaction, game_id: str, seconds: float) -> bool:
    """Give the players longer to take their seats, if the game is waiting for one."""
    game = lock_game(tx, game_id)
    if game.status != "waiting" or game.deadline is None:
        return False
    save_game(tx, game._replace(deadline=game.deadline + seconds))
    tx.tell(*game.people)
    return True
