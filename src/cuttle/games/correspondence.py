"""A player's correspondence games, what they missed in one, and carrying a live game on as one."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, bindparam, select, update

from cuttle.db.transaction import Moment, Transaction
from cuttle.errors import Refusal
from cuttle.games.days import Days
from cuttle.games.frames import frames_of
from cuttle.games.game import Game
from cuttle.games.holidays import new_correspondence
from cuttle.games.moves import begun, outcome_by_play, require_time_left
from cuttle.games.notices import game_subject
from cuttle.games.seats import require_room
from cuttle.games.store import load_game, lock_game, save_game
from cuttle.games.tables import games, seats
from cuttle.games.turns import note_turn, tell_of_turn
from cuttle.notifications.inbox import Message, notify

# More than ever pass between two decisions of one player.
MOST_MOVES_RECAPPED = 12

_OWN = (
    select(seats.c.game_id, seats.c.waiting, games.c.deadline, seats.c.let_through)
    .join_from(seats, games)
    .where(seats.c.user_id == bindparam("user_id"), seats.c.waiting.is_not(None))
)


@dataclass(frozen=True, slots=True)
class CorrespondenceGame:
    game_id: str
    my_turn: bool
    deadline_at: float
    """Of the decision in hand, whoever's it is."""
    let_through: bool
    """I have said to let the opponent's next one-off through."""


def correspondence_of(conn: Connection, user_id: int, now: Moment) -> list[CorrespondenceGame]:
    """Those that wait for the player first, and then the most urgent first."""
    own = [
        CorrespondenceGame(game_id, bool(waiting), now.date_of(deadline), bool(let_through))
        for game_id, waiting, deadline, let_through in conn.execute(_OWN, {"user_id": user_id})
    ]
    return sorted(own, key=lambda each: (not each.my_turn, each.deadline_at))


def _start_of_ending(game: Game, seat: int) -> int:
    """A finished game has no seats to keep a visit in, so what followed the last move is shown."""
    if outcome_by_play(game) is None:
        return game.ply
    made = enumerate(zip(game.record.positions(), game.moves, strict=False), 1)
    # A `resolve` may have been given beforehand.
    return max(
        (ply for ply, (at, move) in made if at.to_move == seat and move != "resolve"), default=0
    )


def recap_of(conn: Connection, game_id: str, user_id: int) -> dict[str, Any]:
    """The player's view of the last position that they saw, and of each one since."""
    game = load_game(conn, game_id)
    seat = game.require_seat(user_id)
    own = conn.execute(select(seats).filter_by(user_id=user_id, game_id=game_id)).first()
    if not game.policy.moves_heard:
        return {"frames": []}
    seen = (own.seen_ply or 0) if own else _start_of_ending(game, seat)
    first = max(seen, game.ply - MOST_MOVES_RECAPPED)
    return {"frames": frames_of(game, seat, first) if first < game.ply else []}


def carry_on(tx: Transaction, game_id: str, user_id: int, days: Days) -> Game:
    """Turn an untimed live game, which the opponent has left, into one by correspondence."""
    live = lock_game(tx, game_id)
    seat = live.require_seat(user_id)
    require_time_left(live, tx.now.site)
    if not live.may_be_carried_on:
        raise Refusal("cannot_carry_on")
    if live.away[1 - seat] is None:
        raise Refusal("opponent_present")
    game = live._replace(correspondence=new_correspondence(tx.conn, days, live.people))
    game = begun(game, tx.now.site)
    require_room(tx.conn, game, game.policy)
    taken = update(seats).filter_by(game_id=game_id)
    tx.conn.execute(taken.values(slot=game.policy.slot, seen_ply=max(0, game.ply - 1)))
    note_turn(tx, game)
    if game.to_move == seat:
        message = Message("carried_on", game_subject(game), game.id, user_id, {"days": days})
        notify(tx, game.people[1 - seat], message)
    else:
        tell_of_turn(tx, game)
    return save_game(tx, game)
