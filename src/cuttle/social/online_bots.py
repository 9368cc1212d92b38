"""The bot accounts that are there to be challenged."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from cuttle.accounts.tables import blocks, users
from cuttle.games.game import Player
from cuttle.games.players import PLAYER_COLUMNS, player_from
from cuttle.games.seats import LIVE
from cuttle.games.tables import seats
from cuttle.presence.listing import shows_online
from cuttle.presence.tables import connections
from cuttle.ratings.tables import ratings

SHOWN = 20

# A subquery, as a join may be planned as a walk through all the users.
_is_bot = select(users.c.bot).where(users.c.id == connections.c.user_id).scalar_subquery()
# Its owner's browser would answer no challenge.
_CONNECTED = select(connections.c.user_id).where(connections.c.by_token, _is_bot)
_LISTED = (
    select(*PLAYER_COLUMNS, seats.c.game_id)
    .outerjoin_from(users, ratings)
    .outerjoin(seats, (seats.c.user_id == users.c.id) & LIVE)
    .where(shows_online(users.c.id))
    .order_by(seats.c.game_id.is_not(None), users.c.id)
    .limit(SHOWN)
)


@dataclass(frozen=True, slots=True)
class OnlineBot:
    player: Player
    game_id: str | None
    """The live game that it is playing."""


@dataclass(frozen=True, slots=True)
class OnlineBots:
    bots: list[OnlineBot]
    """Those that are free first, and then the oldest accounts."""


def online_bots(conn: Connection, viewer_id: int | None, wall: float) -> OnlineBots:
    ids = set(conn.scalars(_CONNECTED)) - {viewer_id}
    if ids and viewer_id is not None:
        blocked = select(blocks.c.blocked_id).filter_by(blocker_id=viewer_id)
        blockers = select(blocks.c.blocker_id).filter_by(blocked_id=viewer_id)
        ids -= set(conn.scalars(blocked.union(blockers)))
    rows = conn.execute(_LISTED.where(users.c.id.in_(ids)))
    return OnlineBots([OnlineBot(player_from(row, wall), row.game_id) for row in rows])
