"""Friendships between registered players."""

from dataclasses import dataclass
from typing import Literal

from sqlalchemy import ColumnElement, Connection, case, delete, func, or_, select, update

from cuttle.accounts import repeats
from cuttle.accounts.blocks import require_no_block
from cuttle.accounts.tables import users
from cuttle.accounts.users import lock_actor, user_named
from cuttle.db.schema import insert_new
from cuttle.db.transaction import Transaction
from cuttle.errors import Invalid, Refusal
from cuttle.games.game import Player
from cuttle.games.players import PLAYER_COLUMNS, player_from
from cuttle.games.seats import LIVE
from cuttle.games.tables import seats
from cuttle.notifications.inbox import Message, notify, withdraw
from cuttle.presence.connections import is_online
from cuttle.ratings.tables import ratings
from cuttle.social.tables import friendships

# `sent`: I asked them. `received`: they asked me.
Friendship = Literal["none", "sent", "received", "friends"]

MAX_FRIENDS = 500


@dataclass(frozen=True, slots=True)
class Friend:
    player: Player
    friendship: Friendship
    online: bool
    game_id: str | None
    """The game that they are playing. Like `online`, it is left out for a request."""


def _pair(one: int, other: int) -> dict[str, int]:
    return {"low_id": min(one, other), "high_id": max(one, other)}


def _involving(user_id: int) -> ColumnElement[bool]:
    return or_(friendships.c.low_id == user_id, friendships.c.high_id == user_id)


def _subject(other_id: int) -> str:
    return f"friend:{other_id}"


def _withdraw_notices(tx: Transaction, one: int, other: int) -> None:
    withdraw(tx, one, _subject(other))
    withdraw(tx, other, _subject(one))
    tx.tell(one, other)


def _seen_by(user_id: int, accepted: bool, requester_id: int) -> Friendship:
    return "friends" if accepted else "sent" if requester_id == user_id else "received"


def friendship_between(conn: Connection, user_id: int, other_id: int) -> Friendship:
    row = conn.execute(select(friendships).filter_by(**_pair(user_id, other_id))).first()
    return "none" if row is None else _seen_by(user_id, row.accepted, row.requester_id)


def _count(conn: Connection, user_id: int, which: ColumnElement[bool]) -> int:
    return conn.execute(select(func.count()).where(_involving(user_id), which)).scalar_one()


def requests_waiting(conn: Connection, user_id: int) -> int:
    return _count(conn, user_id, ~friendships.c.accepted & (friendships.c.requester_id != user_id))


def befriend(tx: Transaction, user_id: int, username: str) -> Friendship:
    """Ask to be friends, or accept if they asked first."""
    other = user_named(tx.conn, username)
    if other.id == user_id:
        raise Invalid("yourself.friend")
    if other.kind != "member":
        raise Refusal("guest")
    lock_actor(tx, user_id, other.id)
    require_no_block(tx.conn, user_id, other.id)
    mine = friendships.c.accepted | (friendships.c.requester_id == user_id)
    if _count(tx.conn, user_id, mine) >= MAX_FRIENDS:
        raise Refusal("too_many.friends", limit=MAX_FRIENDS)
    pair = _pair(user_id, other.id)
    theirs = update(friendships).filter_by(**pair, requester_id=other.id, accepted=False)
    if insert_new(tx.conn, friendships, **pair, requester_id=user_id, accepted=False):
        repeats.require_may_ask(tx, "friend", user_id, other)
        repeats.count_repeat(tx, "friend", user_id, other.id)
        notify(tx, other.id, Message("friend_request", _subject(user_id), player_id=user_id))
    elif tx.conn.execute(theirs.values(accepted=True)).rowcount:
        repeats.note_accepted(tx, "friend", user_id, other.id)
        withdraw(tx, user_id, _subject(other.id))
        notify(tx, other.id, Message("friend_accepted", _subject(user_id), player_id=user_id))
    tx.tell(user_id, other.id)
    return friendship_between(tx.conn, user_id, other.id)


def unfriend(tx: Transaction, user_id: int, other_id: int) -> None:
    """Remove a friend, or decline or withdraw a request."""
    if tx.conn.execute(delete(friendships).filter_by(**_pair(user_id, other_id))).rowcount:
        _withdraw_notices(tx, user_id, other_id)


def forget_friendships(tx: Transaction, user_id: int) -> None:
    ended = delete(friendships).where(_involving(user_id))
    for pair in tx.conn.execute(ended.returning(friendships.c.low_id, friendships.c.high_id)).all():
        _withdraw_notices(tx, *pair)


def friends_of(conn: Connection, user_id: int, wall: float) -> list[Friend]:
    """Friends and requests, those online first and then by name."""
    other_id = case(
        (friendships.c.low_id == user_id, friendships.c.high_id), else_=friendships.c.low_id
    )
    rows = conn.execute(
        select(*PLAYER_COLUMNS, friendships, seats.c.game_id, is_online(users.c.id).label("online"))
        .join_from(friendships, users, users.c.id == other_id)
        .outerjoin(ratings, ratings.c.user_id == users.c.id)
        .outerjoin(seats, (seats.c.user_id == users.c.id) & LIVE)
        .where(_involving(user_id))
    )
    friends = [
        Friend(
            player_from(row, wall),
            _seen_by(user_id, row.accepted, row.requester_id),
            online=row.accepted and row.online,
            game_id=row.game_id if row.accepted else None,
        )
        for row in rows
    ]
    return sorted(friends, key=lambda each: (not each.online, each.player.username.lower()))
