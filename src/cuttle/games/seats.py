"""Who is in an unfinished game."""

from sqlalchemy import ColumnElement, Connection, Exists, bindparam, delete, exists, func, select

from cuttle.db.schema import insert_new
from cuttle.db.transaction import Transaction
from cuttle.errors import Refusal
from cuttle.games.game import Game
from cuttle.games.policy import Policy, Slot
from cuttle.games.tables import seats

# For a join or a filter: the seats of live games between people.
LIVE = seats.c.slot == "live"

_SEAT = select(seats.c.game_id).where(
    seats.c.user_id == bindparam("user_id"), seats.c.slot == bindparam("slot")
)
_FREE = delete(seats).where(seats.c.game_id == bindparam("game_id"))


def seated_game_id(conn: Connection, user_id: int, slot: Slot = "live") -> str | None:
    game_id: str | None = conn.scalar(_SEAT, {"user_id": user_id, "slot": slot})
    return game_id


def unfinished_game_ids(conn: Connection, user_id: int) -> list[str]:
    return list(conn.scalars(select(seats.c.game_id).where(seats.c.user_id == user_id)))


def is_seated(user_id: ColumnElement[int]) -> Exists:
    """Whether the user is in a live game against a person."""
    return exists().where(seats.c.user_id == user_id, LIVE)


def require_free(conn: Connection, user_id: int) -> None:
    if seated_game_id(conn, user_id) is not None:
        raise Refusal("already_playing")


def seat_count(conn: Connection, user_id: int, slot: Slot) -> int:
    taken = select(func.count()).where(seats.c.user_id == user_id, seats.c.slot == slot)
    return conn.execute(taken).scalar_one()


def _is_full(conn: Connection, user_id: int, policy: Policy) -> bool:
    most = policy.games_at_once
    return most is not None and seat_count(conn, user_id, policy.slot) >= most


def require_able(conn: Connection, user_id: int, policy: Policy) -> None:
    """Refuse a player who could not start a game of this kind now."""
    if policy.needs_presence:
        require_free(conn, user_id)
    if _is_full(conn, user_id, policy):
        raise Refusal("too_many.games", limit=policy.games_at_once or 0)


def require_room(conn: Connection, game: Game, policy: Policy) -> None:
    """Call it with the players locked."""
    for seat, user_id in enumerate(game.people):
        if _is_full(conn, user_id, policy):
            raise Refusal("too_many.games_of", name=game.players[seat].username)


def take_seats(tx: Transaction, game: Game) -> None:
    seat = {"game_id": game.id, "slot": game.policy.slot, "created_at": game.created_at}
    for user_id in sorted(game.people):
        if not insert_new(tx.conn, seats, user_id=user_id, **seat):
            name = game.players[game.require_seat(user_id)].username
            raise Refusal("already_playing.other", name=name)
    tx.tell(*game.people)


def free_seats(tx: Transaction, game: Game) -> None:
    tx.conn.execute(_FREE, {"game_id": game.id})
    tx.tell(*game.people)


def unfinished_count(conn: Connection) -> int:
    return conn.execute(select(func.count(seats.c.game_id.distinct()))).scalar_one()
