"""The members who are online, by name."""

from dataclasses import dataclass

from sqlalchemy import Connection, exists, select

from cuttle.accounts.tables import blocks, users
from cuttle.accounts.users import User
from cuttle.db.schema import among
from cuttle.games.game import Player
from cuttle.games.players import PLAYER_COLUMNS, player_from
from cuttle.games.seats import LIVE
from cuttle.games.tables import seats
from cuttle.presence.listing import is_listed_online, shows_online
from cuttle.presence.tables import connections
from cuttle.ratings.glicko import Rating
from cuttle.ratings.tables import ratings
from cuttle.social.friend_ids import friend_ids

SHOWN = 20
# Beside the viewer's friends, so that a crowded site costs no more than a busy one.
CONSIDERED = 100


@dataclass(frozen=True, slots=True)
class OnlinePlayer:
    player: Player
    friend: bool
    game_id: str | None
    """The game that they are playing against a person."""


@dataclass(frozen=True, slots=True)
class Online:
    players: list[OnlinePlayer]
    """Friends first, then those who are free to play, then the nearest in rating."""
    listed: bool
    """Whether others see the viewer in theirs."""


def _some_members_online(conn: Connection) -> list[int]:
    members = select(connections.c.user_id).join(users).where(users.c.kind == "member")
    return list(conn.scalars(members.limit(CONSIDERED)))


def online_for(conn: Connection, viewer: User, wall: float) -> Online:
    friends = set(friend_ids(conn, viewer.id))
    blocked = exists().where(blocks.c.blocker_id == viewer.id, blocks.c.blocked_id == users.c.id)
    blocking = exists().where(blocks.c.blocker_id == users.c.id, blocks.c.blocked_id == viewer.id)
    rows = conn.execute(
        select(*PLAYER_COLUMNS, users.c.id.label("online_id"), seats.c.game_id)
        .outerjoin_from(users, ratings)
        .outerjoin(seats, (seats.c.user_id == users.c.id) & LIVE)
        .where(among(users.c.id), shows_online(users.c.id), ~blocked, ~blocking),
        {"ids": list({*friends, *_some_members_online(conn)} - {viewer.id})},
    )
    found = [
        OnlinePlayer(player_from(row, wall), row.online_id in friends, row.game_id) for row in rows
    ]
    own = conn.scalar(select(ratings.c.rating).filter_by(user_id=viewer.id)) or Rating().rating

    def order(each: OnlinePlayer) -> tuple[bool, bool, float, str]:
        distance = abs((each.player.rating or 0) - own)
        return not each.friend, each.game_id is not None, distance, each.player.username.lower()

    return Online(sorted(found, key=order)[:SHOWN], is_listed_online(conn, viewer.id))
