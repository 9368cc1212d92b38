"""The members who are online, by name."""

from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, exists, select

from cuttle.accounts.tables import blocks, users
from cuttle.accounts.users import User
from cuttle.db.schema import Id, among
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
CONSIDERED = 40

_VIEWER = bindparam("viewer", type_=Id)
# A subquery, as a join may be planned as a walk through all the users.
_kind = select(users.c.kind).where(users.c.id == connections.c.user_id).scalar_subquery()
_SOME_MEMBERS = select(connections.c.user_id).where(_kind == "member").limit(CONSIDERED)
_LISTED = (
    select(*PLAYER_COLUMNS, seats.c.game_id)
    .outerjoin_from(users, ratings)
    .outerjoin(seats, (seats.c.user_id == users.c.id) & LIVE)
    .where(
        among(users.c.id),
        shows_online(users.c.id),
        ~exists().where(blocks.c.blocker_id == _VIEWER, blocks.c.blocked_id == users.c.id),
        ~exists().where(blocks.c.blocked_id == _VIEWER, blocks.c.blocker_id == users.c.id),
    )
)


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


def online_for(conn: Connection, viewer: User, wall: float) -> Online:
    friends = set(friend_ids(conn, viewer.id))
    candidates = {*friends, *conn.scalars(_SOME_MEMBERS)} - {viewer.id}
    found = []
    for row in conn.execute(_LISTED, {"ids": list(candidates), "viewer": viewer.id}):
        player = player_from(row, wall)
        found.append(OnlinePlayer(player, player.player_id in friends, row.game_id))
    own = conn.scalar(select(ratings.c.rating).filter_by(user_id=viewer.id)) or Rating().rating

    def order(each: OnlinePlayer) -> tuple[bool, bool, float, str]:
        distance = abs((each.player.rating or 0) - own)
        return not each.friend, each.game_id is not None, distance, each.player.username.lower()

    return Online(sorted(found, key=order)[:SHOWN], is_listed_online(conn, viewer.id))
